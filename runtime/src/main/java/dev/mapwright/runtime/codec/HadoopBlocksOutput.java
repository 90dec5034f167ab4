package dev.mapwright.runtime.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes Hadoop's block framing, one chunk to a block. */
final class HadoopBlocksOutput extends OutputStream {
    /** Well within the 256 KB that Hadoop's readers have for a chunk. */
    private static final int BLOCK_SIZE = 64 << 10;

    private static final int HEADER_SIZE = 2 * Integer.BYTES;

    interface Compressor {
        /** Compresses the start of a block into the target at an offset, and returns the compressed size. */
        int compress(byte[] block, int length, byte[] target, int offset) throws IOException;
    }

    private final OutputStream out;
    private final Compressor compressor;
    private final ByteBuffer block = ByteBuffer.allocate(BLOCK_SIZE);
    private final ByteBuffer framed = ByteBuffer.allocate(BLOCK_SIZE + BLOCK_SIZE / 4);
    private boolean isEmpty = true;

    HadoopBlocksOutput(OutputStream out, Compressor compressor) {
        this.out = out;
        this.compressor = compressor;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] source, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, block.remaining());
            block.put(source, offset + done, count);
            done += count;
            if (!block.hasRemaining()) {
                writeBlock();
            }
        }
    }

    private void writeBlock() throws IOException {
        int size = compressor.compress(block.array(), block.position(), framed.array(), HEADER_SIZE);
        framed.putInt(0, block.position()).putInt(Integer.BYTES, size);
        out.write(framed.array(), 0, HEADER_SIZE + size);
        block.clear();
        isEmpty = false;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            if (block.position() > 0) {
                writeBlock();
            } else if (isEmpty) {
                isEmpty = false;
                out.write(new byte[Integer.BYTES]);
            }
        }
    }
}
