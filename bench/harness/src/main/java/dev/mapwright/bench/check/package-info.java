/** Decides whether two engines wrote the same rows. */
package dev.mapwright.bench.check;
