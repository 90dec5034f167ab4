/** Building Java source: expressions, statements, names and classes. Nothing here knows what a spec means. */
package dev.mapwright.codegen.source;
