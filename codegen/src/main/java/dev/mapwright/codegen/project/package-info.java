/** The Maven project that {@code generate} writes: a job's classes, and the parts of the runtime that they use. */
package dev.mapwright.codegen.project;
