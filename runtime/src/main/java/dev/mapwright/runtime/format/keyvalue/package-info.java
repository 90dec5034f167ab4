/** The {@code key-value} input. */
package dev.mapwright.runtime.format.keyvalue;
