/** The command-line tool. */
package dev.mapwright.runner;
