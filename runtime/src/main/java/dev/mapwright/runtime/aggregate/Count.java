package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.Encoding;
import java.util.Arrays;

/** Counts rows. */
public final class Count extends Aggregate {
    private long[] counts = new long[1];

    public void add(int group) {
        counts[group]++;
    }

    public long result() {
        return counts[CURRENT];
    }

    @Override
    public void resize(int groups) {
        counts = Arrays.copyOf(counts, groups);
    }

    @Override
    public void reset(int group) {
        counts[group] = 0;
    }

    @Override
    public void write(int group, ByteBuilder out) {
        Encoding.putLong(out, counts[group]);
    }

    @Override
    public void move(int from, int to) {
        counts[to] += counts[from];
        counts[from] = 0;
    }

    @Override
    public void merge(Decoder in) {
        counts[CURRENT] += in.getLong();
    }

    @Override
    public long heldBytes(int groups) {
        return (long) groups * Long.BYTES;
    }
}
