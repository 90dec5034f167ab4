package dev.mapwright.runtime.function.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;

/** A string as the chars that a Matcher reads. It counts the reads, so the same matches run away on every machine. */
final class RegexText implements CharSequence {
    private static final long BASE_READS = 20_000_000;
    private static final long READS_PER_BYTE = 1000;

    private byte[] array = new byte[0];
    private int start;
    private int length;
    private boolean isAscii;
    private long readsLeft;
    /** For text that is not ASCII: its chars, and where the code point of each starts in the array. */
    private char[] chars = new char[0];

    private int[] positions = new int[0];

    /** Thrown through the Matcher when the reads are used up. */
    static final class Exhausted extends RuntimeException {
        Exhausted() {
            super(null, null, false, false);
        }
    }

    static long allowedReads(int bytes) {
        return BASE_READS + READS_PER_BYTE * bytes;
    }

    void moveTo(Utf8 text) {
        array = text.array();
        start = text.start();
        length = text.length();
        readsLeft = allowedReads(length);
        isAscii = EightBytes.isAscii(array, start, text.end());
        if (!isAscii) {
            decode(text.end());
        }
    }

    private void decode(int end) {
        if (chars.length <= length) {
            chars = new char[length + length / 4 + 1];
            positions = new int[chars.length];
        }
        length = 0;
        for (int position = start; position < end; position += CodePoints.width(array[position])) {
            positions[length] = position;
            positions[length + 1] = position;
            length += Character.toChars(CodePoints.at(array, position), chars, length);
        }
        positions[length] = end;
    }

    boolean isAscii() {
        return isAscii;
    }

    /** Where a char stands in the array. */
    int positionOf(int index) {
        return isAscii ? start + index : positions[index];
    }

    boolean isInsidePair(int index) {
        return !isAscii && index < length && Character.isLowSurrogate(chars[index]);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        if (--readsLeft < 0) {
            throw new Exhausted();
        }
        return isAscii ? (char) array[start + index] : chars[index];
    }

    @Override
    public String subSequence(int from, int to) {
        return isAscii ? new String(array, start + from, to - from, UTF_8) : new String(chars, from, to - from);
    }

    @Override
    public String toString() {
        return subSequence(0, length);
    }
}
