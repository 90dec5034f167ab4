/**
 * Sorting, merging, hashing and spilling of records, each a key and a value of plain bytes. Nothing here knows of
 * types or of Hadoop. No key may be another key followed only by zeros, which the value encoding guarantees.
 */
package dev.mapwright.runtime.sort;
