/**
 * The functions of the expression language. Each is an ordinary method with a {@link
 * dev.mapwright.runtime.function.SpecFunction} annotation, from which the checker and the reference learn of it.
 */
package dev.mapwright.runtime.function;
