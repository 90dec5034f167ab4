/** SequenceFiles, read and written as raw bytes, with every codec and no native Hadoop library. */
package dev.mapwright.runtime.format.sequence;
