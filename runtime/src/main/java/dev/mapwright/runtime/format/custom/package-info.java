/** A user's own InputFormat or OutputFormat, whose keys and values are standard Writables. */
package dev.mapwright.runtime.format.custom;
