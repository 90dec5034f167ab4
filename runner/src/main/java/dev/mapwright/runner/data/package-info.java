/** Reading files that no spec describes, through the runtime's own formats, and printing them. */
package dev.mapwright.runner.data;
