/** Finds the specs that a command names, and writes their findings for people and for tools. */
package dev.mapwright.runner.validate;
