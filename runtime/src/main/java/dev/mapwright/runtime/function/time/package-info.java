/** Functions on dates and timestamps, in UTC and within the years 1 to 9999. */
package dev.mapwright.runtime.function.time;
