package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;

/** The SHA-256 hash of a string or of bytes. */
public final class Sha256 {
    private final HexDigest digest = new HexDigest("SHA-256");

    @SpecFunction(
            value = "sha256(s string) -> string",
            description = "The SHA-256 hash of the UTF-8 or the bytes, in hexadecimal.",
            example = "substr(sha256('abc'), 1, 8) => ba7816bf")
    public Utf8 of(Utf8 text) {
        return digest.of(text);
    }

    @SpecFunction("sha256(b bytes) -> string")
    public Utf8 of(Bytes bytes) {
        return digest.of(bytes);
    }
}
