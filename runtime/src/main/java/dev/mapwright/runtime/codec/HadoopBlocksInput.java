package dev.mapwright.runtime.codec;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;

/** Reads Hadoop's block framing: a block's size, then chunks that each start with their compressed size. */
final class HadoopBlocksInput extends BulkInputStream {
    /** Hadoop's chunks are 256 KB unless configured otherwise, so a larger size than this is damage. */
    private static final int MAX_CHUNK = 64 << 20;

    interface Decompressor {
        /** Fills the start of the target, which it must not overrun, and returns how many bytes that took. */
        int decompress(byte[] chunk, int length, byte[] target) throws IOException;
    }

    private final DataInputStream in;
    private final Decompressor decompressor;
    private byte[] content = new byte[0];
    private int position;
    private int limit;
    private int leftInBlock;

    HadoopBlocksInput(BufferedInputStream in, Decompressor decompressor) {
        this.in = new DataInputStream(in);
        this.decompressor = decompressor;
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
        while (position == limit) {
            if (leftInBlock > 0) {
                readChunk();
                continue;
            }
            in.mark(1);
            if (in.read() < 0) {
                return -1;
            }
            in.reset();
            leftInBlock = readSize(Integer.MAX_VALUE);
            if (leftInBlock == 0) {
                skipEmptyChunk();
            }
        }
        int count = Math.min(length, limit - position);
        System.arraycopy(content, position, target, offset, count);
        position += count;
        return count;
    }

    /** Some of Hadoop's compressors follow an empty block with a chunk of one zero byte. */
    private void skipEmptyChunk() throws IOException {
        byte[] emptyChunk = {0, 0, 0, 1, 0};
        in.mark(emptyChunk.length + 1);
        if (!Arrays.equals(in.readNBytes(emptyChunk.length + 1), emptyChunk)) {
            in.reset();
        }
    }

    private void readChunk() throws IOException {
        int length = readSize(MAX_CHUNK);
        byte[] chunk = in.readNBytes(length);
        if (chunk.length < length) {
            throw new EOFException();
        }
        // No chunk grows more than 255 times, which keeps a damaged size from taking the heap.
        int room = (int) Math.min(Math.min(leftInBlock, MAX_CHUNK), 256L * length);
        if (content.length < room) {
            content = new byte[room];
        }
        position = 0;
        limit = decompressor.decompress(chunk, length, content);
        leftInBlock -= limit;
        if (leftInBlock < 0) {
            throw new IOException("a block is longer than it says");
        }
    }

    private int readSize(int max) throws IOException {
        int size = in.readInt();
        if (size < 0 || size > max) {
            throw new IOException("a block has an impossible size");
        }
        return size;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
