/** Finds an input's files, cuts them into splits, and reads a split's pieces one after another. */
package dev.mapwright.runtime.input.file;
