/**
 * Parquet files. Used columns are read a page at a time and decoded in batches, so a row group need not fit in memory.
 * Rows are written through Parquet's own column writers.
 */
package dev.mapwright.runtime.format.parquet;
