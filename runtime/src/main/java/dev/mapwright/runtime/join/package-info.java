/** Joins: against a table that a mapper holds in memory, and of two sides that meet in a reducer. */
package dev.mapwright.runtime.join;
