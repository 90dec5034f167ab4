/** The {@code fixed-width} input. */
package dev.mapwright.runtime.format.fixedwidth;
