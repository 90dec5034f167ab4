/** Spark SQL in local mode. The program itself is in the {@code spark} module, on its own class path. */
package dev.mapwright.bench.spark;
