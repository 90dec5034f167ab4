/** Writes each job's Mappers and Reducer, and the Driver. Mappers and Reducers share the code for their steps. */
package dev.mapwright.codegen.emit;
