/** Functions on lists. Most only move the bounds of elements, so they serve every element type and copy nothing. */
package dev.mapwright.runtime.function.list;
