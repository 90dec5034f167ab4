/** Seeded data sets: what they hold, how they are made and where they are kept. */
package dev.mapwright.bench.data;
