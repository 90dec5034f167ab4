/** Compiles typed expressions to Java: each to a value, and a condition that says whether that value is not null. */
package dev.mapwright.codegen.expression;
