package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;

/** The MD5 hash of a string or of bytes. */
public final class Md5 {
    private final HexDigest digest = new HexDigest("MD5");

    @SpecFunction(
            value = "md5(s string) -> string",
            description = "The MD5 hash of the UTF-8 or the bytes, in hexadecimal.",
            example = "md5('abc') => 900150983cd24fb0d6963f7d28e17f72")
    public Utf8 of(Utf8 text) {
        return digest.of(text);
    }

    @SpecFunction("md5(b bytes) -> string")
    public Utf8 of(Bytes bytes) {
        return digest.of(bytes);
    }
}
