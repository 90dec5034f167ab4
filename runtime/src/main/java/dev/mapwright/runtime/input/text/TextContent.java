package dev.mapwright.runtime.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.codec.BulkInputStream;
import dev.mapwright.runtime.config.JobException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A range of a file as UTF-8, without its byte-order mark. It can tell where any of its bytes is in the file. */
final class TextContent extends BulkInputStream {
    private static final int MAX_MARK_LENGTH = 4;

    /** The mark of UTF-32LE starts with that of UTF-16LE, so it is tried first. */
    private static final List<ByteOrderMark> MARKS = Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
            .map(name -> new ByteOrderMark(Charset.forName(name)))
            .toList();

    private final TextFile file;
    private final StoredRange range;
    private final long to;
    private @Nullable InputStream utf8;
    private int markLength;

    /** A second reader of the same range, which trails the first to map its positions to offsets. */
    private @Nullable Transcoder follower;

    private long followed;
    private byte[] discarded = new byte[0];

    TextContent(TextFile file, StoredRange range, long to) {
        this.file = file;
        this.range = range;
        this.to = to;
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
        if (utf8 == null) {
            InputStream in = range.isAtFileStart() ? afterMark() : range;
            utf8 = file.charset().equals(UTF_8) ? in : new Transcoder(in, file.charset());
        }
        return utf8.read(target, offset, length);
    }

    private InputStream afterMark() throws IOException {
        PushbackInputStream in = new PushbackInputStream(range, MAX_MARK_LENGTH);
        byte[] head = in.readNBytes(MAX_MARK_LENGTH);
        Optional<ByteOrderMark> mark =
                MARKS.stream().filter(known -> known.starts(head)).findFirst();
        if (mark.isPresent()) {
            file.setCharset(mark.get().charset);
            markLength = mark.get().bytes.length;
        } else if (head.length > 0
                && Set.of("UTF-16", "UTF-32").contains(file.charset().name())) {
            throw new JobException(file.name() + " has no byte-order mark, so say which order it has: encoding: "
                    + file.charset() + "LE or " + file.charset() + "BE");
        }
        in.unread(head, markLength, head.length - markLength);
        return in;
    }

    /** The offset in the decompressed file of a position that has been read. */
    long offsetOf(long position) throws IOException {
        long start = range.startOffset() + markLength;
        if (position == 0 || file.charset().equals(UTF_8)) {
            return start + position;
        }
        if (follower == null || position < followed) {
            closeFollower();
            follower = new Transcoder(new OffsetRange(file, start, to), file.charset());
            followed = 0;
            discarded = new byte[8 << 10];
        }
        while (followed < position) {
            int count = follower.read(discarded, 0, (int) Math.min(discarded.length, position - followed));
            if (count < 0) {
                throw new JobException(file.name() + " changed while it was being read");
            }
            followed += count;
        }
        return start + follower.consumed();
    }

    float progress() throws IOException {
        return Math.max(0, Math.min(1, range.progress()));
    }

    private void closeFollower() throws IOException {
        if (follower != null) {
            follower.close();
        }
    }

    @Override
    public void close() throws IOException {
        try (range) {
            closeFollower();
        }
    }

    private static final class ByteOrderMark {
        private final Charset charset;
        private final byte[] bytes;

        ByteOrderMark(Charset charset) {
            this.charset = charset;
            this.bytes = "\uFEFF".getBytes(charset);
        }

        boolean starts(byte[] head) {
            return head.length >= bytes.length && Arrays.equals(head, 0, bytes.length, bytes, 0, bytes.length);
        }
    }
}
