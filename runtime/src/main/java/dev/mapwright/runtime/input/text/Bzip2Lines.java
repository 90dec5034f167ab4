package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.codec.Bzip2Blocks;
import dev.mapwright.runtime.input.file.FilePiece;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataInputStream;

/**
 * The lines of a piece of a bzip2 file. A piece has the blocks that start in it, and the lines that follow a line end
 * whose last byte is in those blocks; the file's first piece also has the first line.
 */
final class Bzip2Lines extends StoredRange {
    private final TextFile file;
    private final FilePiece piece;
    private final FSDataInputStream stored;
    private final Bzip2Blocks blocks;
    private final byte[] buffer = new byte[64 << 10];
    private InputStream block = InputStream.nullInputStream();
    private int position;
    private int limit;
    private boolean isSkipping;
    private boolean isPastPiece;
    private boolean isAfterReturn;
    private boolean isFinished;
    private long skipped;
    private long bytesBeforePiece = -1;

    Bzip2Lines(TextFile file, FilePiece piece) throws IOException {
        this.file = file;
        this.piece = piece;
        stored = file.openStored();
        stored.seek(piece.start());
        blocks = new Bzip2Blocks(stored, piece.start(), file.name());
        isSkipping = piece.start() > 0;
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
        while (!isFinished && fill()) {
            int count = Math.min(length, limit - position);
            if (isSkipping && isPastPiece) {
                // The line that was being skipped is the one that ends this piece, unless its CR was the last byte.
                if (!isAfterReturn || buffer[position] == '\n') {
                    break;
                }
                isSkipping = false;
                isAfterReturn = false;
            } else if (isSkipping) {
                skipped += passLine(count);
                isSkipping = !isFinished;
                isFinished = false;
            } else {
                int start = position;
                if (isPastPiece) {
                    passLine(count);
                } else {
                    position += count;
                }
                System.arraycopy(buffer, start, target, offset, position - start);
                if (position > start) {
                    return position - start;
                }
            }
        }
        return -1;
    }

    /** Moves over some bytes, or to the end of the line, which sets {@link #isFinished}. Returns how far. */
    private int passLine(int count) {
        int start = position;
        while (position < start + count && !isFinished) {
            byte next = buffer[position];
            isFinished = isAfterReturn || next == '\n';
            position += isAfterReturn && next != '\n' ? 0 : 1;
            isAfterReturn = !isFinished && next == '\r';
        }
        return position - start;
    }

    private boolean fill() throws IOException {
        while (position == limit) {
            position = 0;
            limit = Math.max(0, block.read(buffer));
            if (limit == 0) {
                InputStream next = blocks.next();
                if (next == null) {
                    return false;
                }
                block = next;
                isPastPiece = blocks.blockOffset() >= piece.end();
            }
        }
        return true;
    }

    @Override
    boolean isAtFileStart() {
        return piece.start() == 0;
    }

    /** Only decompressing all that comes before can tell, so it is done when first asked. */
    @Override
    long startOffset() throws IOException {
        if (bytesBeforePiece < 0) {
            long count = 0;
            try (InputStream in = file.openStored()) {
                Bzip2Blocks earlier = new Bzip2Blocks(in, 0, file.name());
                for (InputStream next = earlier.next();
                        next != null && earlier.blockOffset() < piece.start();
                        next = earlier.next()) {
                    count += next.transferTo(OutputStream.nullOutputStream());
                }
            }
            bytesBeforePiece = count;
        }
        return bytesBeforePiece + skipped;
    }

    @Override
    float progress() {
        return (blocks.blockOffset() - piece.start()) / (float) Math.max(1, piece.length());
    }

    @Override
    public void close() throws IOException {
        stored.close();
    }
}
