/**
 * The shuffle of sorted blocks. A mapper sorts a run of rows and gives it to Hadoop in blocks, keyed by partition and
 * first row. Hadoop spills, moves and orders the blocks, and the reducer merges their rows.
 *
 * <p>A record's key is the group's key, then a tag byte if the job shuffles rows of several kinds, then the row. A
 * group's aggregates are the value of a record with neither tag nor row, which therefore comes first.
 */
package dev.mapwright.runtime.shuffle;
