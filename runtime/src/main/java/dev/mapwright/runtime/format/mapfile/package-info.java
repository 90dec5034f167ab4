/** MapFiles: folders that hold a SequenceFile of sorted entries, {@code data}, and an {@code index} into it. */
package dev.mapwright.runtime.format.mapfile;
