package dev.mapwright.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.value.BadRecordException;

/** What the parsers share: blanks, words in any case, and the start of their messages. */
public final class Texts {
    /** More than a message shows. */
    private static final int MAX_EXCERPT_BYTES = 1024;

    private Texts() {}

    public static int skipBlanks(byte[] array, int start, int end) {
        int position = start;
        while (position < end && isBlank(array[position])) {
            position++;
        }
        return position;
    }

    public static int trimBlanks(byte[] array, int start, int end) {
        int position = end;
        while (position > start && isBlank(array[position - 1])) {
            position--;
        }
        return position;
    }

    public static boolean isBlank(byte value) {
        return value == ' ' || (value >= '\t' && value <= '\r');
    }

    static boolean isDigit(int value) {
        return value >= '0' && value <= '9';
    }

    static boolean isLetter(int value) {
        return (value | 0x20) >= 'a' && (value | 0x20) <= 'z';
    }

    /** Whether the first letters of an ASCII word stand at a position, in any case. */
    static boolean hasLetters(byte[] array, int position, int end, String word, int count) {
        if (end - position < count) {
            return false;
        }
        for (int index = 0; index < count; index++) {
            if ((array[position + index] | 0x20) != (word.charAt(index) | 0x20)) {
                return false;
            }
        }
        return true;
    }

    static String excerpt(byte[] array, int start, int end) {
        return new String(array, start, Math.min(end - start, MAX_EXCERPT_BYTES), UTF_8);
    }

    static BadRecordException refuse(byte[] array, int start, int end, String complaint) {
        return new BadRecordException(BadRecordException.quote(excerpt(array, start, end)) + " " + complaint);
    }
}
