package dev.mapwright.runtime.codec;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a bzip2 file from any byte, block by block. Blocks start at any bit, with a 48-bit marker; each is copied into
 * an archive of its own to be decompressed, so each has its checksum checked.
 */
public final class Bzip2Blocks {
    private static final long BLOCK_MARKER = 0x314159265359L;
    private static final long END_MARKER = 0x177245385090L;
    private static final int MARKER_BITS = 48;
    private static final long MARKER_MASK = (1L << MARKER_BITS) - 1;
    private static final int HEADER_BITS = 32;
    private static final long HEADER = 0x425A6839L; // "BZh9"
    private static final int CHECKSUM_BITS = 32;

    /** A block holds 900 KB before compression, so markers further apart than this mean damage. */
    private static final int MAX_BLOCK_BYTES = 4 << 20;

    private final InputStream in;
    private final String fileName;
    private byte[] buffer = new byte[1 << 20];
    private long bufferOffset;
    private int limit;

    /** The bit of the buffer where the next marker is, or -1 when there is none. */
    private int marker;

    private boolean isStarted;
    private long blockOffset;

    /** Reads a stream that stands at a byte of the file. */
    public Bzip2Blocks(InputStream in, long offset, String fileName) {
        this.in = in;
        this.bufferOffset = offset;
        this.fileName = fileName;
    }

    /** The byte of the file in which the last block that was returned starts. */
    public long blockOffset() {
        return blockOffset;
    }

    /** The next block's content, or null after the last. */
    public @Nullable InputStream next() throws IOException {
        try {
            if (!isStarted) {
                isStarted = true;
                marker = bufferOffset == 0 ? firstMarkerOfArchive(0) : findMarker(0);
            }
            while (marker >= 0 && bits(marker, MARKER_BITS) == END_MARKER) {
                discardBeforeMarker();
                int end = (marker + MARKER_BITS + CHECKSUM_BITS + 7) / 8;
                require(end);
                marker = has(end + 1) ? firstMarkerOfArchive(end * 8) : -1;
            }
            return marker < 0 ? null : readBlock();
        } catch (IOException fault) {
            throw Codec.BZIP2.damaged(fileName, fault);
        }
    }

    private InputStream readBlock() throws IOException {
        discardBeforeMarker();
        blockOffset = bufferOffset;
        int start = marker;
        marker = findMarker(start + MARKER_BITS + CHECKSUM_BITS);
        if (marker < 0) {
            throw new EOFException();
        }
        int bits = marker - start;
        ByteBuffer archive = ByteBuffer.allocate((HEADER_BITS + bits + MARKER_BITS + CHECKSUM_BITS + 7) / 8);
        archive.putInt((int) HEADER);
        for (int done = 0; done < bits / 8; done++) {
            archive.put((byte) bits(start + done * 8, 8));
        }
        int spare = bits % 8;
        BigInteger tail = BigInteger.valueOf(bits(marker - spare, spare) << MARKER_BITS | END_MARKER)
                .shiftLeft(CHECKSUM_BITS)
                .or(BigInteger.valueOf(bits(start + MARKER_BITS, CHECKSUM_BITS)))
                .shiftLeft((8 - spare) % 8);
        while (archive.hasRemaining()) {
            archive.put(tail.shiftRight((archive.remaining() - 1) * 8).byteValue());
        }
        InputStream stored = new ByteArrayInputStream(archive.array());
        return new ArchiveStream(Codec.BZIP2, fileName, stored, () -> new BZip2CompressorInputStream(stored, true));
    }

    private int firstMarkerOfArchive(int start) throws IOException {
        require((start + HEADER_BITS + MARKER_BITS) / 8);
        if (bits(start, HEADER_BITS - 8) != HEADER >>> 8 || !isMarker(bits(start + HEADER_BITS, MARKER_BITS))) {
            throw new IOException("an archive's header is wrong");
        }
        return start + HEADER_BITS;
    }

    private int findMarker(int from) throws IOException {
        long window = 0;
        for (int index = from / 8; has(index + 1); index++) {
            window = window << 8 | (buffer[index] & 0xFF);
            for (int shift = 7; shift >= 0; shift--) {
                if (isMarker(window >>> shift & MARKER_MASK) && (index + 1) * 8 - shift - MARKER_BITS >= from) {
                    return (index + 1) * 8 - shift - MARKER_BITS;
                }
            }
        }
        return -1;
    }

    private static boolean isMarker(long bits) {
        return bits == BLOCK_MARKER || bits == END_MARKER;
    }

    private long bits(int start, int count) {
        long window = 0;
        int end = start + count;
        for (int index = start / 8; index * 8 < end; index++) {
            window = window << 8 | (buffer[index] & 0xFF);
        }
        return window >>> (-end & 7) & ((1L << count) - 1);
    }

    private void discardBeforeMarker() {
        int count = marker / 8;
        System.arraycopy(buffer, count, buffer, 0, limit - count);
        limit -= count;
        bufferOffset += count;
        marker %= 8;
    }

    private void require(int bytes) throws IOException {
        if (!has(bytes)) {
            throw new EOFException();
        }
    }

    private boolean has(int bytes) throws IOException {
        while (limit < bytes) {
            if (limit >= MAX_BLOCK_BYTES) {
                throw new IOException("a block has no end");
            }
            if (limit == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * limit);
            }
            int count = in.read(buffer, limit, Math.min(buffer.length - limit, 64 << 10));
            if (count < 0) {
                return false;
            }
            limit += count;
        }
        return true;
    }
}
