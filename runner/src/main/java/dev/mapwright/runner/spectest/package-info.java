/**
 * Runs the tests inside specs. The generated Driver runs as it is, on embedded Hadoop, after each input has been
 * pointed at the test's data and each output at a temporary folder.
 */
package dev.mapwright.runner.spectest;
