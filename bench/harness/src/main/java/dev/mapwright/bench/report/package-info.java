/** Keeps results between runs, and shows them as a table and a chart. */
package dev.mapwright.bench.report;
