/** The {@code format} function: C's printf, whatever the locale, rounding as {@code round} does. */
package dev.mapwright.runtime.function.printf;
