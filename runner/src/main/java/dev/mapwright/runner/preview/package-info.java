/** Runs a spec's generated code on the start of its inputs, and shows rows after each step instead of writing any. */
package dev.mapwright.runner.preview;
