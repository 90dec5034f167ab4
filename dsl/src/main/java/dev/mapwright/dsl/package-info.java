/** Turns a spec's text into a checked model, or into diagnostics. {@link dev.mapwright.dsl.SpecLoader} is the way in. */
package dev.mapwright.dsl;
