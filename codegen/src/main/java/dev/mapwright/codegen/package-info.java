/** Turns a checked spec into Java sources. {@link dev.mapwright.codegen.JobSources} is the way in. */
package dev.mapwright.codegen;
