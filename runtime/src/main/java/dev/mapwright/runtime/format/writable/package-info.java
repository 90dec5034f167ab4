/** Hadoop's standard Writables, as the keys and values of SequenceFiles, MapFiles and users' own formats. */
package dev.mapwright.runtime.format.writable;
