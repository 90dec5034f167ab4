/** Mapwright, started through its launcher as a user starts it. */
package dev.mapwright.bench.mapwright;
