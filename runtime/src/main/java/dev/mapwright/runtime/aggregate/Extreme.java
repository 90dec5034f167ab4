package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.Encoding;
import java.util.Arrays;

/** The least or greatest value of a type that is held as a primitive. */
public final class Extreme extends Aggregate {
    /** Values are stored with this XORed in, which reverses their order for a maximum. */
    private final long flip;

    private long[] least = {Long.MAX_VALUE};
    private boolean[] seen = new boolean[1];

    private Extreme(long flip) {
        this.flip = flip;
    }

    public static Extreme min() {
        return new Extreme(0);
    }

    public static Extreme max() {
        return new Extreme(-1);
    }

    public void add(int group, long value) {
        if ((value ^ flip) <= least[group]) {
            least[group] = value ^ flip;
            seen[group] = true;
        }
    }

    public void add(int group, double value) {
        add(group, ordered(Double.doubleToRawLongBits(value)));
    }

    public void add(int group, boolean value) {
        add(group, value ? 1 : 0);
    }

    /** Maps a double's bits to a long of the same order, and back. */
    private static long ordered(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }

    public boolean hasResult() {
        return seen[CURRENT];
    }

    public long longValue() {
        return least[CURRENT] ^ flip;
    }

    public int intValue() {
        return (int) longValue();
    }

    public double doubleValue() {
        return Double.longBitsToDouble(ordered(longValue()));
    }

    public boolean booleanValue() {
        return longValue() != 0;
    }

    @Override
    public void resize(int groups) {
        least = Arrays.copyOf(least, groups);
        seen = Arrays.copyOf(seen, groups);
    }

    @Override
    public void reset(int group) {
        least[group] = Long.MAX_VALUE;
        seen[group] = false;
    }

    @Override
    public void write(int group, ByteBuilder out) {
        if (seen[group]) {
            Encoding.putLong(out, least[group] ^ flip);
        } else {
            Encoding.putNull(out);
        }
    }

    @Override
    public void move(int from, int to) {
        least[to] = Math.min(least[to], least[from]);
        seen[to] |= seen[from];
        reset(from);
    }

    @Override
    public void merge(Decoder in) {
        if (!in.takeNull()) {
            add(CURRENT, in.getLong());
        }
    }

    @Override
    public long heldBytes(int groups) {
        return (long) groups * (Long.BYTES + 1);
    }
}
