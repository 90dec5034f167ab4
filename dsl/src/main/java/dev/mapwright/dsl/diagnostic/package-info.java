/** Findings about a spec, as data: a code, a place, a message and a hint. */
package dev.mapwright.dsl.diagnostic;
