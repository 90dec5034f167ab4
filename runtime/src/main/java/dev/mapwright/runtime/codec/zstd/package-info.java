/** All that touches zstd-jni, which Hadoop's class path lacks. It is loaded only for zstd data. */
package dev.mapwright.runtime.codec.zstd;
