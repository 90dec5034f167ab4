package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;

/** Reads and writes runs of decimal digits, eight at a time. */
final class Digits {
    /** What the readers return for anything but 1 to 18 digits. */
    static final long NONE = -1;

    static final long ZEROS = 0x3030303030303030L;

    private static final long ABOVE_NINE = 0x7676767676767676L;
    private static final int EIGHT_DIGITS = 100_000_000;

    private Digits() {}

    static long read(byte[] array, int start, int end) {
        int count = end - start;
        if (count <= Long.BYTES) {
            return count <= 0 ? NONE : valueOf(EightBytes.get(array, start), count);
        }
        return count > Decimal.LONG_DIGITS ? NONE : readMany(array, start, end);
    }

    /** Where the digits that stand at a position end. */
    static int skip(byte[] array, int from, int end) {
        for (int position = from; position < end; position += Long.BYTES) {
            long digits = EightBytes.get(array, position) ^ ZEROS;
            long others = ((digits + ABOVE_NINE) | digits) & EightBytes.HIGH_BITS;
            if (others != 0) {
                return Math.min(position + EightBytes.firstMarked(others), end);
            }
        }
        return end;
    }

    private static long readMany(byte[] array, int start, int end) {
        int head = ((end - start - 1) & 7) + 1;
        long value = valueOf(EightBytes.get(array, start), head);
        long faults = value;
        for (int position = start + head; position < end; position += Long.BYTES) {
            long next = valueOf(EightBytes.get(array, position), Long.BYTES);
            faults |= next;
            value = value * EIGHT_DIGITS + next;
        }
        return faults < 0 ? NONE : value;
    }

    /** Reads the digits on both sides of a point as one number. Without a point, {@code point} is the end. */
    static long readAround(byte[] array, int start, int point, int end) {
        if (point == end) {
            return read(array, start, end);
        }
        int count = end - start - 1;
        if (count < Long.BYTES && count > 0) {
            long word = EightBytes.get(array, start);
            long after = -1L << ((point - start) << 3);
            return valueOf((word & ~after) | ((word >>> 8) & after), count);
        }
        long whole = read(array, start, point);
        long fraction = read(array, point + 1, end);
        return (whole | fraction) < 0 || count > Decimal.LONG_DIGITS
                ? NONE
                : whole * Decimal.powerOfTen(end - point - 1) + fraction;
    }

    private static long valueOf(long word, int count) {
        long digits = (word ^ ZEROS) << -(count << 3);
        if (!areDigits(digits)) {
            return NONE;
        }
        long fours = ((pairs(digits) & 0x00FF00FF00FF00FFL) * (1 + (100 << 16))) >>> 16;
        return ((fours & 0x0000FFFF0000FFFFL) * (1 + (10_000L << 32))) >>> 32;
    }

    /** Whether every byte is from 0 to 9. */
    static boolean areDigits(long digits) {
        return (((digits + ABOVE_NINE) | digits) & EightBytes.HIGH_BITS) == 0;
    }

    /** Turns each digit into the two-digit number that starts with it. */
    static long pairs(long digits) {
        return digits * 10 + (digits >>> 8);
    }

    /** How many digits a number that is not negative has. */
    static int count(long value) {
        int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(value | 1)) * 1233) >>> 12;
        return (value | 1) >= Decimal.powerOfTen(estimate) ? estimate + 1 : estimate;
    }

    /** Writes a number below 10 to the power of {@code width}, with zeros in front to fill that width. */
    static void write(ByteBuilder out, long value, int width) {
        if (width <= Long.BYTES) {
            writeFew(out, value, width);
        } else {
            write(out, value / EIGHT_DIGITS, width - Long.BYTES);
            writeFew(out, value % EIGHT_DIGITS, Long.BYTES);
        }
    }

    private static void writeFew(ByteBuilder out, long value, int width) {
        // Each step halves every lane; the multiplications divide by 100 and by 10.
        long fours = (value / 10_000) | ((value % 10_000) << 32);
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
        long twos = hundreds | ((fours - 100 * hundreds) << 16);
        long tens = ((twos * 103) >>> 10) & 0x000F000F000F000FL;
        long digits = tens | ((twos - 10 * tens) << 8);
        EightBytes.put(out.reserve(Long.BYTES), out.length(), (digits | ZEROS) >>> -(width << 3));
        out.setLength(out.length() + width);
    }

    /** Writes a number that is not negative with {@code scale} of its digits after a point. */
    static void writeScaled(ByteBuilder out, long unscaled, int scale) {
        long whole = scale > Decimal.LONG_DIGITS ? 0 : unscaled / Decimal.powerOfTen(scale);
        write(out, whole, count(whole));
        if (scale > 0) {
            write(out.append('.'), whole == 0 ? unscaled : unscaled - whole * Decimal.powerOfTen(scale), scale);
        }
    }
}
