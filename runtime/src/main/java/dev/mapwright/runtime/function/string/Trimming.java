package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.Utf8;
import org.jspecify.annotations.Nullable;

/** Finds where a string starts and ends without its white space, or without any of some given characters. */
final class Trimming {
    private Trimming() {}

    static int start(Utf8 text, int end, @Nullable Utf8 characters) {
        int position = text.start();
        while (position < end && isTrimmed(CodePoints.at(text.array(), position), characters)) {
            position += CodePoints.width(text.array()[position]);
        }
        return position;
    }

    static int end(Utf8 text, @Nullable Utf8 characters) {
        int end = text.end();
        while (end > text.start()) {
            int last = CodePoints.previous(text.array(), end);
            if (!isTrimmed(CodePoints.at(text.array(), last), characters)) {
                break;
            }
            end = last;
        }
        return end;
    }

    private static boolean isTrimmed(int point, @Nullable Utf8 characters) {
        if (characters == null) {
            return point < 0x80
                    ? point == ' ' || (point >= '\t' && point <= '\r')
                    : point == 0x85 || Character.isSpaceChar(point);
        }
        byte[] array = characters.array();
        for (int position = characters.start();
                position < characters.end();
                position += CodePoints.width(array[position])) {
            if (CodePoints.at(array, position) == point) {
                return true;
            }
        }
        return false;
    }
}
