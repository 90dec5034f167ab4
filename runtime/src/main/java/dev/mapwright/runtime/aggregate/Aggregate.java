package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decoder;

/**
 * The states of one aggregate, numbered by group. A mapper adds to many and writes them out; a reducer merges them into
 * the {@link #CURRENT} one, which the result methods read.
 */
public abstract class Aggregate {
    /** The only group of a reducer's or a window's aggregate. */
    public static final int CURRENT = 0;

    /** Makes room for this many groups. */
    public abstract void resize(int groups);

    /** Puts a group in the state for no rows. */
    public abstract void reset(int group);

    public abstract void write(int group, ByteBuilder out);

    /** Moves the groups that follow one another from {@code from} on, each to its own target. */
    public void moveAll(int from, int[] targets, int count) {
        for (int index = 0; index < count; index++) {
            move(from + index, targets[index]);
        }
    }

    /** Merges one group's state into another's, and resets it. */
    public abstract void move(int from, int to);

    /** Merges a written state into the current group. */
    public abstract void merge(Decoder in);

    /** About how much memory this many groups take. */
    public abstract long heldBytes(int groups);
}
