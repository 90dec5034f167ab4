/**
 * How values are held while a job runs. Numbers, booleans, dates (days since 1970) and timestamps (microseconds since
 * 1970, UTC) are primitives; the classes here are mutable and reused. A call site owns its result until it runs again,
 * so whatever keeps a value copies it.
 */
package dev.mapwright.runtime.value;
