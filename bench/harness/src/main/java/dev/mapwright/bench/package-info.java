/** The benchmark's command line, and the loop that times each engine on each workload. */
package dev.mapwright.bench;
