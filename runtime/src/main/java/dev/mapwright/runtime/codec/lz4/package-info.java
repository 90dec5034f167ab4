/** All that touches lz4-java, which Hadoop's class path lacks. It is loaded only for LZ4 data. */
package dev.mapwright.runtime.codec.lz4;
