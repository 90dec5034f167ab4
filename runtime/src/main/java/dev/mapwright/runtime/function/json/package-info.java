/** Picks values out of JSON that is held in a string. */
package dev.mapwright.runtime.function.json;
