package dev.mapwright.runtime.output.text;

import dev.mapwright.runtime.text.CodePoints;
import java.nio.charset.Charset;
import java.util.BitSet;

/** The characters that an encoding gives back unchanged. Some encoders take more, and write a look-alike. */
final class Repertoire {
    private final Charset charset;
    private final BitSet known = new BitSet();

    Repertoire(Charset charset) {
        this.charset = charset;
    }

    /** The first code point of some UTF-8 that the encoding cannot hold, or -1. */
    int firstMissing(byte[] array, int start, int end) {
        for (int position = start; position < end; position += CodePoints.width(array[position])) {
            int point = CodePoints.at(array, position);
            if (!known.get(point)) {
                String character = Character.toString(point);
                if (!new String(character.getBytes(charset), charset).equals(character)) {
                    return point;
                }
                known.set(point);
            }
        }
        return -1;
    }

    @Override
    public String toString() {
        return charset.name();
    }
}
