package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import org.jspecify.annotations.Nullable;

/** Spreads groups by hash. A single int, long or string goes where HashPartitioner would send its Writable. */
final class HashPartitioning implements Partitioning {
    private final FieldType.@Nullable Kind single;
    private final int partitions;
    private final Decoder decoder = new Decoder();

    HashPartitioning(Schema key, int partitions) {
        this.single = key.size() == 1 ? key.type(0).kind() : null;
        this.partitions = partitions;
    }

    @Override
    public int partitionOf(Bytes key, Bytes row) {
        return (hash(key) & Integer.MAX_VALUE) % partitions;
    }

    private int hash(Bytes key) {
        if (single == FieldType.Kind.STRING) {
            // Text's hash, of bytes that the encoding holds plus one and ends with 0.
            int hash = 1;
            byte[] array = key.array();
            for (int position = key.start(); position < key.end() - 1; position++) {
                hash = 31 * hash + (byte) (array[position] - 1);
            }
            return hash;
        }
        if (single == FieldType.Kind.INT || single == FieldType.Kind.LONG) {
            // IntWritable's hash is its value, and LongWritable's is its low half.
            return decoder.moveTo(key.array(), key.start()).takeNull() ? 0 : (int) decoder.getLong();
        }
        return (int) (EightBytes.hash(key.array(), key.start(), key.length()) >>> 33);
    }
}
