package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;

/** Counts, reads and writes the code points of valid UTF-8. */
public final class CodePoints {
    private CodePoints() {}

    public static int count(byte[] array, int start, int end) {
        int count = end - start;
        for (int position = start; position < end; position += Long.BYTES) {
            count -= continuations(EightBytes.first(EightBytes.get(array, position), end - position));
        }
        return count;
    }

    private static int continuations(long word) {
        return (int) ((((word & ~(word << 1) & EightBytes.HIGH_BITS) >>> 7) * EightBytes.ONES) >>> 56);
    }

    /** The position this many code points after the start, or the end if that comes first. */
    public static int skip(byte[] array, int start, int end, long count) {
        int position = start;
        long left = count;
        for (; left >= Long.BYTES && position <= end - Long.BYTES; position += Long.BYTES) {
            left -= Long.BYTES - continuations(EightBytes.get(array, position));
        }
        if (left < Long.BYTES
                && left >= 0
                && EightBytes.first(EightBytes.get(array, position) & EightBytes.HIGH_BITS, (int) left + 1) == 0) {
            return Math.min(position + (int) left, end);
        }
        while (position < end && (isContinuation(array[position]) || left-- > 0)) {
            position++;
        }
        return position;
    }

    /** Where the code point that ends at a position starts. */
    public static int previous(byte[] array, int position) {
        int start = position - 1;
        while (isContinuation(array[start])) {
            start--;
        }
        return start;
    }

    public static boolean isContinuation(byte value) {
        return value < (byte) 0xC0;
    }

    /** How many bytes the code point that starts with this one has. */
    public static int width(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first << 24);
    }

    public static int at(byte[] array, int position) {
        if (array[position] >= 0) {
            return array[position];
        }
        int width = width(array[position]);
        int point = array[position] & (0x7F >> width);
        for (int index = 1; index < width; index++) {
            point = (point << 6) | (array[position + index] & 0x3F);
        }
        return point;
    }

    /** Appends a code point that is not a surrogate. */
    public static void append(ByteBuilder out, int point) {
        if (point < 0x80) {
            out.append(point);
            return;
        }
        int following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        out.append((0xFF80 >> following) | (point >> (6 * following)));
        for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
            out.append(0x80 | ((point >> shift) & 0x3F));
        }
    }
}
