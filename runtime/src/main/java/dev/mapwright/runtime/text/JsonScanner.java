package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Walks through JSON in UTF-8, and checks it on the way. Any fault makes a bad record. */
public final class JsonScanner {
    public static final int MAX_DEPTH = 500;

    /** The letters after a backslash, and what each stands for. */
    static final String ESCAPES = "\"\\/bfnrt";

    static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private static final Utf8 NULL = Utf8.of("null");
    private static final Utf8 TRUE = Utf8.of("true");
    private static final Utf8 FALSE = Utf8.of("false");

    private byte[] array = new byte[0];
    private int start;
    private int end;
    private int position;

    public JsonScanner moveTo(byte[] array, int start, int end) {
        this.array = array;
        this.start = start;
        this.end = end;
        position = start;
        return this;
    }

    public int position() {
        return position;
    }

    /** Passes over white space, and returns the next byte, or 0 at the end. */
    public int peek() {
        int next = current();
        return next > ' ' ? next : peekPastSpace();
    }

    private int peekPastSpace() {
        int next = current();
        while (next == ' ' || next == '\n' || next == '\t' || next == '\r') {
            position++;
            next = current();
        }
        return next;
    }

    private int current() {
        return position < end ? array[position] : 0;
    }

    public boolean take(char expected) {
        if (peek() != expected) {
            return false;
        }
        position++;
        return true;
    }

    private boolean takeHere(char expected) {
        boolean found = current() == expected;
        position += found ? 1 : 0;
        return found;
    }

    public void expect(char expected) {
        if (!take(expected)) {
            throw refuse("expected " + expected);
        }
    }

    public void expectEnd() {
        peek();
        if (position < end) {
            throw refuse("expected nothing more");
        }
    }

    public boolean takeNull() {
        return peek() == 'n' && takeWord(NULL);
    }

    /** Passes over exactly these bytes, if they come next. */
    public boolean takeWord(Utf8 word) {
        boolean found =
                end - position >= word.length() && EightBytes.equal(array, position, word.array(), 0, word.length());
        position += found ? word.length() : 0;
        return found;
    }

    /** After a member or element: passes over a comma and returns true, or over the closing bracket. */
    public boolean hasMore(char closer) {
        if (take(',')) {
            return true;
        }
        expect(closer);
        return false;
    }

    /** Passes over a string, and appends what it stands for to the builder, if there is one. */
    public void readString(@Nullable ByteBuilder out) {
        expect('"');
        while (true) {
            int special = Printer.nextJsonSpecial(array, position, end);
            if (out != null) {
                out.append(array, position, special);
            }
            position = special;
            if (takeHere('"')) {
                return;
            }
            if (!takeHere('\\')) {
                throw refuse("expected a closing quote");
            }
            int point = readEscape();
            if (out != null) {
                CodePoints.append(out, point);
            }
        }
    }

    private int readEscape() {
        int index = ESCAPES.indexOf(current());
        if (index >= 0) {
            position++;
            return ESCAPED.charAt(index);
        }
        char unit = readUnit();
        if (!Character.isSurrogate(unit)) {
            return unit;
        }
        char low = takeHere('\\') ? readUnit() : unit;
        if (!Character.isSurrogatePair(unit, low)) {
            throw refuse("half of a surrogate pair is missing");
        }
        return Character.toCodePoint(unit, low);
    }

    private char readUnit() {
        if (!takeHere('u')) {
            throw refuse("expected an escape");
        }
        int unit = 0;
        for (int count = 0; count < 4; count++, position++) {
            if (!HexFormat.isHexDigit(current())) {
                throw refuse("expected a hexadecimal digit");
            }
            unit = unit * 16 + HexFormat.fromHexDigit(current());
        }
        return (char) unit;
    }

    /** Passes over a value that lies inside this many objects and arrays. */
    public void skipValue(int depth) {
        int first = peek();
        if (first == '"') {
            readString(null);
        } else if (first == '{' || first == '[') {
            skipMembers(first == '{' ? '}' : ']', depth);
        } else if (first == '-' || Texts.isDigit(first)) {
            skipNumber();
        } else if (!takeWord(TRUE) && !takeWord(FALSE) && !takeWord(NULL)) {
            throw refuse("expected a value");
        }
    }

    private void skipMembers(char closer, int depth) {
        if (depth >= MAX_DEPTH) {
            throw refuse("it nests more than " + MAX_DEPTH + " deep");
        }
        position++;
        for (boolean more = !take(closer); more; more = hasMore(closer)) {
            if (closer == '}') {
                readString(null);
                expect(':');
            }
            skipValue(depth + 1);
        }
    }

    private void skipNumber() {
        takeHere('-');
        if (!takeHere('0')) {
            skipDigits();
        }
        if (takeHere('.')) {
            skipDigits();
        }
        if (takeHere('e') || takeHere('E')) {
            if (!takeHere('-')) {
                takeHere('+');
            }
            skipDigits();
        }
    }

    private void skipDigits() {
        int after = Digits.skip(array, position, end);
        if (after == position) {
            throw refuse("expected a digit");
        }
        position = after;
    }

    private BadRecordException refuse(String reason) {
        int character = CodePoints.count(array, start, position) + 1;
        return Texts.refuse(array, start, end, "is not valid JSON: " + reason + " at character " + character);
    }
}
