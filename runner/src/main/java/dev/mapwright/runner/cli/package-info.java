/** The commands. Results go to standard output; progress, summaries and faults go to standard error. */
package dev.mapwright.runner.cli;
