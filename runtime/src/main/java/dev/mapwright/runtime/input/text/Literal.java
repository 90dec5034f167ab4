package dev.mapwright.runtime.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;

/** A text that is looked for in UTF-8, such as a separator. It is never empty. */
public final class Literal {
    private final byte[] bytes;
    private final int length;

    public Literal(String text) {
        Utf8 encoded = Utf8.of(text);
        bytes = encoded.array();
        length = encoded.length();
    }

    /** The number of bytes. */
    public int length() {
        return length;
    }

    public byte firstByte() {
        return bytes[0];
    }

    public void appendTo(ByteBuilder out) {
        out.append(bytes, 0, length);
    }

    /** Whether it starts at a position, and ends by the end of the range. */
    public boolean isAt(byte[] array, int position, int end) {
        return end - position >= length && EightBytes.equal(array, position, bytes, 0, length);
    }

    /** Where it first is in a range, or the range's end. */
    public int indexIn(byte[] array, int from, int to) {
        int position = EightBytes.indexOf(array, from, to, bytes[0]);
        while (length > 1 && position < to && !isAt(array, position, to)) {
            position = EightBytes.indexOf(array, position + 1, to, bytes[0]);
        }
        return position;
    }

    /** Whether a range holds nothing but this text, spaces and tabs. */
    public boolean isAloneIn(byte[] array, int from, int to) {
        int position = from;
        while (position < to) {
            if (array[position] == bytes[0] && isAt(array, position, to)) {
                position += length;
            } else if (array[position] == ' ' || array[position] == '\t') {
                position++;
            } else {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, UTF_8);
    }
}
