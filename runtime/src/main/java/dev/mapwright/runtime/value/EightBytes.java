package dev.mapwright.runtime.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads, writes and searches byte arrays a word at a time. Arrays need {@link Bytes#PADDING} after their data. */
public final class EightBytes {
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LITTLE = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long[] MASKS = new long[2 * (Bytes.PADDING + 1)];

    static {
        for (int length = 0; length <= Bytes.PADDING; length++) {
            MASKS[2 * length] = first(-1, length);
            MASKS[2 * length + 1] = first(-1, Math.max(0, length - Long.BYTES));
        }
    }

    private EightBytes() {}

    /** The eight bytes at a position, the first in the lowest bits. */
    public static long get(byte[] array, int position) {
        return (long) LITTLE.get(array, position);
    }

    public static void put(byte[] array, int position, long word) {
        LITTLE.set(array, position, word);
    }

    /** The eight bytes at a position as a number that orders as they do, when compared without sign. */
    public static long getBigEndian(byte[] array, int position) {
        return Long.reverseBytes(get(array, position));
    }

    public static void putBigEndian(byte[] array, int position, long word) {
        put(array, position, Long.reverseBytes(word));
    }

    /** Keeps the first {@code count} bytes of a word, or all of them from eight up. */
    public static long first(long word, int count) {
        return count >= Long.BYTES ? word : word & ~(-1L << (count << 3));
    }

    /** For a length up to 16, the mask of the bytes that it covers in a first word. A look-up has no branch to miss. */
    public static long firstMask(int length) {
        return MASKS[2 * length];
    }

    /** The same for the second word. */
    public static long secondMask(int length) {
        return MASKS[2 * length + 1];
    }

    public static long repeat(int value) {
        return (value & 0xFFL) * ONES;
    }

    /** Sets the high bit of exactly those bytes that equal the {@link #repeat repeated} one. */
    public static long matches(long word, long repeated) {
        long difference = word ^ repeated;
        return ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
    }

    /** The index of the first byte that is marked, or 8 when none is. */
    public static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }

    /** The first position of a byte in a range, or the range's end. */
    public static int indexOf(byte[] array, int from, int to, int value) {
        long repeated = repeat(value);
        for (int position = from; position < to; position += Long.BYTES) {
            long marks = matches(get(array, position), repeated);
            if (marks != 0) {
                return Math.min(position + firstMarked(marks), to);
            }
        }
        return to;
    }

    public static boolean isAscii(byte[] array, int from, int to) {
        long seen = 0;
        int position = from;
        for (; position < to - Long.BYTES; position += Long.BYTES) {
            seen |= get(array, position);
        }
        return ((seen | first(get(array, position), to - position)) & HIGH_BITS) == 0;
    }

    /** Compares two ranges as unsigned bytes. */
    public static int compare(
            byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
        int shared = Math.min(leftLength, rightLength);
        for (int done = 0; done < shared; done += Long.BYTES) {
            long difference = get(left, leftStart + done) ^ get(right, rightStart + done);
            if (difference != 0) {
                int index = done + firstMarked(difference);
                if (index >= shared) {
                    break;
                }
                return (left[leftStart + index] & 0xFF) - (right[rightStart + index] & 0xFF);
            }
        }
        return leftLength - rightLength;
    }

    public static boolean equal(byte[] left, int leftStart, byte[] right, int rightStart, int length) {
        int done = 0;
        for (; done < length - Long.BYTES; done += Long.BYTES) {
            if (get(left, leftStart + done) != get(right, rightStart + done)) {
                return false;
            }
        }
        return first(get(left, leftStart + done) ^ get(right, rightStart + done), length - done) == 0;
    }

    public static long hash(byte[] array, int start, int length) {
        long hash = length;
        int done = 0;
        for (; done < length - Long.BYTES; done += Long.BYTES) {
            hash = mix(hash ^ get(array, start + done));
        }
        return mix(hash ^ first(get(array, start + done), length - done));
    }

    /** Spreads every bit of a word over all the others. */
    public static long mix(long word) {
        long odd = 0x9E3779B97F4A7C15L;
        return (word * odd) ^ Math.multiplyHigh(word, odd);
    }

    /** Copies a range, and may overwrite up to {@link Bytes#PADDING} bytes after its new place. */
    public static void copy(byte[] source, int start, byte[] target, int position, int length) {
        if (length <= 2 * Long.BYTES) {
            long low = get(source, start);
            long high = get(source, start + Long.BYTES);
            put(target, position, low);
            put(target, position + Long.BYTES, high);
        } else if (length <= 4 * Long.BYTES) {
            long first = get(source, start);
            long second = get(source, start + Long.BYTES);
            long third = get(source, start + 2 * Long.BYTES);
            long fourth = get(source, start + 3 * Long.BYTES);
            put(target, position, first);
            put(target, position + Long.BYTES, second);
            put(target, position + 2 * Long.BYTES, third);
            put(target, position + 3 * Long.BYTES, fourth);
        } else {
            System.arraycopy(source, start, target, position, length);
        }
    }
}
