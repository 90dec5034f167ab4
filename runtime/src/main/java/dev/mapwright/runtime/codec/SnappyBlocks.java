package dev.mapwright.runtime.codec;

import java.io.IOException;
import org.xerial.snappy.Snappy;

/** Raw Snappy blocks. */
final class SnappyBlocks {
    private SnappyBlocks() {}

    static int compress(byte[] block, int length, byte[] target, int offset) throws IOException {
        return Snappy.compress(block, 0, length, target, offset);
    }

    static int decompress(byte[] chunk, int length, byte[] target) throws IOException {
        // The native code trusts the size that the chunk states.
        int size = Snappy.uncompressedLength(chunk, 0, length);
        if (size < 0 || size > target.length) {
            throw new IOException("a block is longer than it says");
        }
        return Snappy.uncompress(chunk, 0, length, target, 0);
    }
}
