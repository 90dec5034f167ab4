/** Functions that measure, search, cut and change strings. Lengths and positions count code points. */
package dev.mapwright.runtime.function.string;
