/** Tests of the spec checker, which needs this module's catalog of functions. */
package dev.mapwright.codegen.checking;
