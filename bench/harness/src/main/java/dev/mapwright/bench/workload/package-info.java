/** What is timed: one declaration for each workload. */
package dev.mapwright.bench.workload;
