/** Calling a compiled job's Driver, embedded or against a cluster, and telling how it went. */
package dev.mapwright.runner.submit;
