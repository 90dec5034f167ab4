/** From a spec's file to its compiled classes and its jar. */
package dev.mapwright.runner.build;
