package dev.mapwright.runtime.value;

import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A movable view of a range of an array. The array always has {@link #PADDING} readable bytes after the range. */
public sealed class Bytes implements Comparable<Bytes> permits Utf8 {
    /** Spare bytes that let loops read and write whole words without a separate ending. */
    public static final int PADDING = 16;

    private static final byte[] EMPTY = new byte[PADDING];

    private byte[] array = EMPTY;
    private int start;
    private int end;

    public Bytes() {}

    public static Bytes copyOf(byte[] content) {
        Bytes bytes = new Bytes();
        bytes.set(Arrays.copyOf(content, content.length + PADDING), 0, content.length);
        return bytes;
    }

    @SuppressWarnings("ReferenceEquality")
    public final void set(byte[] array, int start, int end) {
        if (this.array != array) { // Storing a reference costs a write barrier.
            this.array = array;
        }
        this.start = start;
        this.end = end;
    }

    public final byte[] array() {
        return array;
    }

    public final int start() {
        return start;
    }

    public final int end() {
        return end;
    }

    /** The number of bytes. */
    public final int length() {
        return end - start;
    }

    public final boolean isEmpty() {
        return start == end;
    }

    public final byte[] toArray() {
        return Arrays.copyOfRange(array, start, end);
    }

    public final boolean startsWith(Bytes prefix) {
        return length() >= prefix.length()
                && EightBytes.equal(array, start, prefix.array, prefix.start, prefix.length());
    }

    @Override
    public final int compareTo(Bytes other) {
        return EightBytes.compare(array, start, length(), other.array, other.start, other.length());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Bytes bytes && length() == bytes.length() && startsWith(bytes);
    }

    @Override
    public final int hashCode() {
        return (int) EightBytes.hash(array, start, length());
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(array, start, end);
    }
}
