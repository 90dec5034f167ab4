package dev.mapwright.runtime.codec.lz4;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;

/** LZ4 blocks, and the frames of the {@code lz4} tool. */
public final class Lz4 {
    private static final int FLAGS_OFFSET = 4;
    private static final int INDEPENDENT_BLOCKS = 0x20;

    private Lz4() {}

    public static int compressBlock(byte[] block, int length, byte[] target, int offset) {
        return LZ4Factory.fastestInstance().fastCompressor().compress(block, 0, length, target, offset);
    }

    public static int decompressBlock(byte[] chunk, int length, byte[] target) {
        return LZ4Factory.fastestInstance().safeDecompressor().decompress(chunk, 0, length, target, 0);
    }

    public static InputStream decompressFrames(BufferedInputStream in) throws IOException {
        in.mark(FLAGS_OFFSET + 1);
        byte[] head = in.readNBytes(FLAGS_OFFSET + 1);
        in.reset();
        // lz4-java is the faster, but cannot read blocks that refer to earlier ones.
        boolean isLinked =
                head[0] == 0x04 && head.length > FLAGS_OFFSET && (head[FLAGS_OFFSET] & INDEPENDENT_BLOCKS) == 0;
        return isLinked ? new FramedLZ4CompressorInputStream(in, true) : new LZ4FrameInputStream(in);
    }
}
