/** What the Driver tells its tasks through Hadoop's configuration, and how either reports a fault to the user. */
package dev.mapwright.runtime.config;
