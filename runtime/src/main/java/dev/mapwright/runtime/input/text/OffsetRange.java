package dev.mapwright.runtime.input.text;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;

/** The bytes between two offsets of a file's decompressed content. */
final class OffsetRange extends StoredRange {
    private final TextFile file;
    private final long from;
    private final long to;
    private final FSDataInputStream stored;
    private final InputStream content;
    private long offset;

    OffsetRange(TextFile file, long from, long to) throws IOException {
        this.file = file;
        this.from = from;
        this.to = to;
        stored = file.openStored();
        content =
                file.codec().map(codec -> codec.decompress(stored, file.name())).orElse(stored);
    }

    @Override
    protected int readSome(byte[] target, int position, int length) throws IOException {
        if (offset < from && from < to) {
            if (file.codec().isPresent()) {
                content.skipNBytes(from);
            } else {
                stored.seek(from);
            }
            offset = from;
        }
        int count = from < to && offset < to ? content.read(target, position, (int) Math.min(length, to - offset)) : -1;
        offset += Math.max(0, count);
        return count;
    }

    @Override
    boolean isAtFileStart() {
        return from == 0;
    }

    @Override
    long startOffset() {
        return from;
    }

    @Override
    float progress() throws IOException {
        return file.codec().isPresent()
                ? stored.getPos() / (float) Math.max(1, file.length())
                : (offset - from) / (float) Math.max(1, Math.min(to, file.length()) - from);
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
