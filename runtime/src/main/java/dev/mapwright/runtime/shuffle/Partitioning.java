package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import org.apache.hadoop.conf.Configuration;

/** Chooses the reducer of each record. */
interface Partitioning {
    /** Takes a record's group key and its row; either may be empty. */
    int partitionOf(Bytes key, Bytes row);

    static Partitioning of(Configuration configuration, Schema key, int partitions) {
        if (partitions > 1 && TotalOrder.isWanted(configuration)) {
            return new RangePartitioning(TotalOrder.boundaries(configuration));
        }
        return partitions == 1 || key.size() == 0 ? (group, row) -> 0 : new HashPartitioning(key, partitions);
    }
}
