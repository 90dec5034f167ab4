/** DuckDB through JDBC: a peer, and the converter between file formats. */
package dev.mapwright.bench.duckdb;
