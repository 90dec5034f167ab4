/** Avro container files. Records are decoded from their bytes and encoded to them, with no generic record between. */
package dev.mapwright.runtime.format.avro;
