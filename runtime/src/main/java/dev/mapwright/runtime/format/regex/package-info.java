/** The {@code regex} input. */
package dev.mapwright.runtime.format.regex;
