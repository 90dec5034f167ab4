/** Compressed streams, read and written with no native Hadoop library. A damaged archive is always an error. */
package dev.mapwright.runtime.codec;
