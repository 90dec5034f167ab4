/** Starts an engine as a whole process, and measures its time and memory. */
package dev.mapwright.bench.process;
