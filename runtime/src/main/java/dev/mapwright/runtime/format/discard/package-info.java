/** The output that keeps nothing. */
package dev.mapwright.runtime.format.discard;
