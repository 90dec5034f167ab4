/** The {@code text} input: each record is a row. */
package dev.mapwright.runtime.format.lines;
