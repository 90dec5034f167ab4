/** Setting Hadoop up to run a job quickly and cleanly inside the Driver's own JVM. */
package dev.mapwright.runtime.embedded;
