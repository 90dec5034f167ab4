/** JSON Lines, in and out: one object on each line. */
package dev.mapwright.runtime.format.jsonl;
