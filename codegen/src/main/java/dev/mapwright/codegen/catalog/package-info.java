/** Tells the checker about the runtime's functions, from their annotations. */
package dev.mapwright.codegen.catalog;
