package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.Encoding;
import java.util.Arrays;

/** An aggregate whose state is a fixed number of doubles, all 0 for no rows, the first of which counts the values. */
abstract class DoubleStates extends Aggregate {
    final int width;
    final double[] incoming;
    double[] states;

    /** What {@link #moveAll} read, kept so that the compiler cannot leave its reads out. */
    @SuppressWarnings("UnusedVariable")
    private double fetched;

    DoubleStates(int width) {
        this.width = width;
        incoming = new double[width];
        states = new double[width];
    }

    public final boolean hasResult() {
        return states[0] > 0;
    }

    /** Merges {@link #incoming} into the state that starts at an index. */
    abstract void mergeIncoming(int state);

    /** Adds to a sum that is kept as a rounded part and, after it, what rounding lost. */
    final void addCompensated(int index, double value) {
        double before = states[index];
        double sum = before + value;
        states[index] = sum;
        states[index + 1] += roundingError(before, value, sum);
    }

    /** Exactly what {@code sum} lacks of {@code left + right}. */
    static double roundingError(double left, double right, double sum) {
        double rightPart = sum - left;
        return (left - (sum - rightPart)) + (right - rightPart);
    }

    @Override
    public final void resize(int groups) {
        states = Arrays.copyOf(states, width * groups);
    }

    @Override
    public final void reset(int group) {
        Arrays.fill(states, width * group, width * (group + 1), 0);
    }

    /** Reversed, the bits of 0 and of other round numbers make a short encoding. */
    @Override
    public final void write(int group, ByteBuilder out) {
        for (int index = width * group; index < width * (group + 1); index++) {
            Encoding.putLong(out, Long.reverseBytes(Double.doubleToRawLongBits(states[index])));
        }
    }

    @Override
    public final void merge(Decoder in) {
        for (int index = 0; index < width; index++) {
            incoming[index] = Double.longBitsToDouble(Long.reverseBytes(in.getLong()));
        }
        mergeIncoming(0);
    }

    /** A move is long, so it first reads the targets, whose waits for memory then overlap. */
    @Override
    public final void moveAll(int from, int[] targets, int count) {
        double sum = 0;
        for (int index = 0; index < count; index++) {
            int state = width * targets[index];
            sum += states[state] + states[state + width - 1];
        }
        fetched = sum;
        super.moveAll(from, targets, count);
    }

    @Override
    public final void move(int from, int to) {
        for (int index = 0; index < width; index++) {
            incoming[index] = states[width * from + index];
            states[width * from + index] = 0;
        }
        mergeIncoming(width * to);
    }

    @Override
    public final long heldBytes(int groups) {
        return (long) groups * width * Double.BYTES;
    }
}
