package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.ByteBuilder;
import java.util.Arrays;
import java.util.Base64;

/** Reads bytes from Base64, with or without its final padding. */
public final class BytesParser {
    private BytesParser() {}

    /** Appends the bytes to the builder. */
    public static void parse(byte[] array, int start, int end, ByteBuilder out) {
        int from = Texts.skipBlanks(array, start, end);
        try {
            byte[] decoded =
                    Base64.getDecoder().decode(Arrays.copyOfRange(array, from, Texts.trimBlanks(array, from, end)));
            out.appendUnpadded(decoded, 0, decoded.length);
        } catch (IllegalArgumentException invalid) {
            throw Texts.refuse(array, start, end, "is not bytes in Base64; use the type string for plain text");
        }
    }
}
