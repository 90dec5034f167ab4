/** Hand-written MapReduce jobs on Hadoop's LocalJobRunner, as a careful programmer would write them. */
package dev.mapwright.bench.textbook;
