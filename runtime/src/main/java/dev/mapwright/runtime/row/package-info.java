/**
 * Rows as generated code sees them: a {@link dev.mapwright.runtime.row.Row} to read and a {@link
 * dev.mapwright.runtime.row.RowWriter} to fill, and their binary form, which the shuffle and the files between jobs use.
 */
package dev.mapwright.runtime.row;
