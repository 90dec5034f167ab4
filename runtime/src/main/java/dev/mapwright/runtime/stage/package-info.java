/** The rows that one job of a run leaves for another: SequenceFiles of blocks of encoded rows, in the run's scratch. */
package dev.mapwright.runtime.stage;
