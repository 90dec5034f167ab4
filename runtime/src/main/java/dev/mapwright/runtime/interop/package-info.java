/** Values as ordinary Java objects, for users' own code and for libraries. */
package dev.mapwright.runtime.interop;
