package dev.mapwright.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A string: a view of bytes that are valid UTF-8. Readers check that, and everything after them relies on it. */
public final class Utf8 extends Bytes {
    public Utf8() {}

    public static Utf8 of(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        Utf8 string = new Utf8();
        string.set(Arrays.copyOf(encoded, encoded.length + PADDING), 0, encoded.length);
        return string;
    }

    /** Whether it has only spaces and tabs, which read as null for every type but string. */
    public boolean isBlank() {
        for (int position = start(); position < end(); position++) {
            if (array()[position] != ' ' && array()[position] != '\t') {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return new String(array(), start(), length(), UTF_8);
    }
}
