package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Hashes bytes, and writes the hash in hexadecimal. */
final class HexDigest {
    private final StringResult result = new StringResult();
    private final MessageDigest digest;
    private final byte[] hash;

    HexDigest(String algorithm) {
        try {
            digest = MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("this Java has no " + algorithm, missing);
        }
        hash = new byte[digest.getDigestLength()];
    }

    Utf8 of(Bytes content) {
        digest.update(content.array(), content.start(), content.length());
        try {
            digest.digest(hash, 0, hash.length);
        } catch (DigestException impossible) {
            throw new IllegalStateException(impossible);
        }
        ByteBuilder out = result.begin();
        HexFormat hex = HexFormat.of();
        for (byte value : hash) {
            out.append(hex.toHighHexDigit(value)).append(hex.toLowHexDigit(value));
        }
        return result.built();
    }
}
