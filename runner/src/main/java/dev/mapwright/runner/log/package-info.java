/** Where Hadoop's log goes. */
package dev.mapwright.runner.log;
