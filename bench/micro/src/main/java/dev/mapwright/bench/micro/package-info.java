/** JMH benchmarks. */
package dev.mapwright.bench.micro;
