/** The {@code text} output: fields joined by a separator, with no quoting. */
package dev.mapwright.runtime.format.textoutput;
