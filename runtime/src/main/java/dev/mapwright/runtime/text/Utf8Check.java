package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.EightBytes;

/** Checks UTF-8 strictly: no surrogates, overlong forms or code points past U+10FFFF. */
public final class Utf8Check {
    private static final int STRIDE = 4 * Long.BYTES;

    private Utf8Check() {}

    /** Where in the array the first invalid sequence starts, or -1 when the range is valid. */
    public static int firstInvalid(byte[] array, int start, int end) {
        int position = skipAscii(array, start, end);
        while (position < end) {
            int word = (int) EightBytes.get(array, position);
            if ((word & 0x80) == 0) {
                position = skipAscii(array, position, end);
                continue;
            }
            int width = validWidth(word);
            if (width == 0 || width > end - position) {
                return position;
            }
            position += width;
        }
        return -1;
    }

    /** The first position of a byte that is not ASCII, or one at or past the end. */
    private static int skipAscii(byte[] array, int from, int end) {
        int position = from;
        while (position < end) {
            long marks = EightBytes.get(array, position) & EightBytes.HIGH_BITS;
            if (marks != 0) {
                return position + EightBytes.firstMarked(marks);
            }
            position += Long.BYTES;
            while (position <= end - STRIDE && isAsciiStride(array, position)) {
                position += STRIDE;
            }
        }
        return position;
    }

    private static boolean isAsciiStride(byte[] array, int position) {
        long seen = EightBytes.get(array, position)
                | EightBytes.get(array, position + 8)
                | EightBytes.get(array, position + 16)
                | EightBytes.get(array, position + 24);
        return (seen & EightBytes.HIGH_BITS) == 0;
    }

    /** The length of the sequence that starts in the lowest byte, or 0 when it is invalid. */
    private static int validWidth(int word) {
        if ((word & 0xC0C0F0) == 0x8080E0) {
            // The five leading bits of the code point tell overlong forms and surrogates.
            int leading = word & 0x200F;
            return leading == 0 || leading == 0x200D ? 0 : 3;
        }
        if ((word & 0xC0E0) == 0x80C0) {
            return (word & 0x1E) == 0 ? 0 : 2;
        }
        int plane = ((word & 7) << 2) | ((word >> 12) & 3);
        return (word & 0xC0C0C0F8) == 0x808080F0 && plane >= 1 && plane <= 16 ? 4 : 0;
    }
}
