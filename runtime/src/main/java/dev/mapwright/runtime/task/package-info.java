/**
 * The Hadoop side of a job: the Mapper and Reducer base classes that generated code extends, and the input format,
 * output format and committer that let one job have several inputs and outputs.
 */
package dev.mapwright.runtime.task;
