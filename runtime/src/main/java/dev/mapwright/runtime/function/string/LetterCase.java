package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;

/** Changes case one code point at a time, whatever the locale. */
enum LetterCase {
    LOWER('A'),
    UPPER('a');

    private static final int LETTERS = 26;

    /** Added to ASCII, these set the high bit from the first letter to change on, and after the last. */
    private final long fromFirst;

    private final long afterLast;

    LetterCase(char firstToChange) {
        fromFirst = EightBytes.repeat(0x80 - firstToChange);
        afterLast = EightBytes.repeat(0x80 - firstToChange - LETTERS);
    }

    Utf8 apply(Utf8 text, StringResult result) {
        ByteBuilder out = result.begin();
        byte[] array = text.array();
        int position = text.start();
        while (position < text.end()) {
            long word = EightBytes.get(array, position);
            int ascii = Math.min(EightBytes.firstMarked(word & EightBytes.HIGH_BITS), text.end() - position);
            if (ascii > 0) {
                long letters = (word + fromFirst) & ~(word + afterLast) & EightBytes.HIGH_BITS;
                EightBytes.put(out.reserve(Long.BYTES), out.length(), word ^ (letters >>> 2));
                out.setLength(out.length() + ascii);
                position += ascii;
            } else {
                CodePoints.append(out, change(CodePoints.at(array, position)));
                position += CodePoints.width(array[position]);
            }
        }
        return result.built();
    }

    private int change(int point) {
        int changed = this == LOWER ? Character.toLowerCase(point) : point == 'ß' ? 'ẞ' : Character.toUpperCase(point);
        return changed == point || isNewerThanJava17(point) || isNewerThanJava17(changed) ? point : changed;
    }

    /** The letters with case that Unicode gained after version 13 stay as they are, so that every Java agrees. */
    private static boolean isNewerThanJava17(int point) {
        return switch (point) {
            case 0x1C89, 0x1C8A, 0x2C2F, 0x2C5F, 0xA7C0, 0xA7C1 -> true;
            default ->
                (point >= 0xA7CB && point <= 0xA7DC)
                        || (point >= 0x10570 && point <= 0x105BC)
                        || (point >= 0x10D50 && point <= 0x10D85);
        };
    }
}
