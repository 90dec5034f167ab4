package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;

/** A few keys that are looked up together, so that their waits for memory overlap. */
public final class KeyBatch {
    public static final int CAPACITY = 128;

    private static final int MAX_BYTES = 1 << 16;

    /** Working space for the table. */
    final long[] heads = new long[CAPACITY];

    final long[] tags = new long[CAPACITY];

    private final ByteBuilder keys = new ByteBuilder();
    private final int[] bounds = new int[CAPACITY + 1];
    private final Bytes view = new Bytes();
    private int size;

    public int size() {
        return size;
    }

    public int bytes() {
        return keys.length();
    }

    public boolean isFull() {
        return size == CAPACITY || keys.length() > MAX_BYTES;
    }

    /** Returns the key's index in the batch. */
    public int add(Bytes key) {
        int index = size++;
        bounds[size] = keys.append(key).length();
        return index;
    }

    /** The same view every time. */
    public Bytes key(int index) {
        view.set(keys.array(), bounds[index], bounds[index + 1]);
        return view;
    }

    public void clear() {
        keys.clear();
        size = 0;
    }
}
