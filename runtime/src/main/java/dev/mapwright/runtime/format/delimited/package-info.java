/** The {@code delimited} input: separated fields with no quoting. */
package dev.mapwright.runtime.format.delimited;
