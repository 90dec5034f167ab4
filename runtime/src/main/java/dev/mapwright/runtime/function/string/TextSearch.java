package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;

/** Finds one text in another. In UTF-8, a match of the bytes is a match of whole code points. */
public final class TextSearch {
    private TextSearch() {}

    /** Where in the text's array the part first stands, from a position on; -1 when it is not there. */
    public static int indexOf(Utf8 text, int from, Utf8 part) {
        int length = part.length();
        if (length == 0) {
            return from;
        }
        byte[] array = text.array();
        long first = EightBytes.repeat(part.array()[part.start()]);
        long last = EightBytes.repeat(part.array()[part.end() - 1]);
        int lastStart = text.end() - length;
        for (int position = from; position <= lastStart; position += Long.BYTES) {
            long marks = EightBytes.matches(EightBytes.get(array, position), first)
                    & EightBytes.matches(EightBytes.get(array, position + length - 1), last);
            for (; marks != 0; marks &= marks - 1) {
                int start = position + EightBytes.firstMarked(marks);
                if (start <= lastStart && EightBytes.equal(array, start, part.array(), part.start(), length)) {
                    return start;
                }
            }
        }
        return -1;
    }
}
