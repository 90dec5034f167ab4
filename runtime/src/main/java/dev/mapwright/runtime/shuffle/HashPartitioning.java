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

    /** Text's hash, of bytes that the encoding holds plus one. Four at a time, fewer multiplications wait for each other. */
    private static int textHash(byte[] array, int start, int end) {
        int hash = 1;
        int position = start;
        for (; position <= end - 4; position += 4) {
            long word = EightBytes.get(array, position) - EightBytes.ONES;
            hash = 31 * 31 * 31 * 31 * hash
                    + (31 * 31 * 31 * (byte) word
                            + 31 * 31 * (byte) (word >> 8)
                            + 31 * (byte) (word >> 16)
                            + (byte) (word >> 24));
        }
        for (; position < end; position++) {
            hash = 31 * hash + (byte) (array[position] - 1);
        }
        return hash;
    }

    private int hash(Bytes key) {
        if (single == FieldType.Kind.STRING) {
            return textHash(key.array(), key.start(), key.end() - 1);
        }
        if (single == FieldType.Kind.INT || single == FieldType.Kind.LONG) {
            // IntWritable's hash is its value, and LongWritable's is its low half.
            return decoder.moveTo(key.array(), key.start()).takeNull() ? 0 : (int) decoder.getLong();
        }
        return (int) (EightBytes.hash(key.array(), key.start(), key.length()) >>> 33);
    }
}
