package dev.mapwright.runtime.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.text.Utf8Check;
import java.io.Closeable;
import java.io.IOException;

/** A cursor over the records of a range of a file. The current record is a range of a buffer, and is never copied. */
public final class TextRecords implements Closeable {
    /** Spare bytes after the buffer's content, since {@link ByteMarks} reads 64 at a time. */
    static final int PADDING = 64;

    /** Small enough to stay in a core's cache while it is scanned and parsed. */
    static final int BUFFER_SIZE = 256 << 10;

    private static final int BLOCK_RECORDS = 4096;
    private static final int NO_MARK = -1;

    private final TextFile file;
    private final int maxLength;
    private TextContent content;
    private RecordEnds ends;
    private byte[] array;
    private long discarded;
    private int limit;
    private int validEnd;
    private int fills;
    private boolean isAtEnd;
    private boolean needsFill = true;
    private boolean isClosed;
    private int leftInBlock;
    private int start;
    private int end;
    private int position;
    private int mark = NO_MARK;
    private long advances;
    private long advancesAtMark;

    TextRecords(TextFile file, TextContent content, RecordEnds ends) {
        this.file = file;
        this.maxLength = file.maxRecordLength();
        this.content = content;
        this.ends = ends;
        this.array = file.borrowBuffer();
    }

    public TextFile file() {
        return file;
    }

    public byte[] array() {
        return array;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** The end of the buffer's content. */
    public int limit() {
        return limit;
    }

    /** A number that changes whenever the buffer's content does. */
    public int fills() {
        return fills;
    }

    /** Whether the record is known to be valid UTF-8. When it is not, it may still be. */
    public boolean isSurelyValid() {
        return end <= validEnd;
    }

    public boolean startsWith(Literal prefix) {
        return prefix.isAt(array, start, end);
    }

    /** The record, with invalid bytes replaced. */
    public String text() {
        return new String(array, start, end - start, UTF_8);
    }

    boolean nextBlock() throws IOException {
        if (needsFill && !isAtEnd) {
            fill();
        }
        leftInBlock = BLOCK_RECORDS;
        return position < limit || !isAtEnd;
    }

    /** Moves to the block's next record. */
    boolean next() throws IOException {
        if (leftInBlock == 0) {
            return false;
        }
        leftInBlock--;
        int from = position;
        int found = ends.find(from);
        // A CR in the buffer's last byte may have an LF to come.
        if (found >= limit - 1 || found - from > maxLength) {
            return nextNearLimit(found);
        }
        start = from;
        end = found;
        position = ends.skipTerminator(found);
        return true;
    }

    private boolean nextNearLimit(int found) throws IOException {
        if (found - position > maxLength || (isAtEnd && position < limit && ends.isInQuotes())) {
            throw unfinished();
        }
        if (!isAtEnd || position == limit) {
            needsFill = true;
            leftInBlock = 0;
            return false;
        }
        start = position;
        end = found;
        position = found == limit ? limit : ends.skipTerminator(found);
        return true;
    }

    private IOException unfinished() throws IOException {
        return new UnfinishedRecordException(file, nextOffset(), ends.isInQuotes(), isAtEnd);
    }

    /** Moves to the next record, whichever block it is in. */
    public boolean advance() throws IOException {
        while (!next()) {
            if (!nextBlock()) {
                return false;
            }
        }
        advances++;
        return true;
    }

    private void fill() throws IOException {
        int keep = mark == NO_MARK ? position : mark;
        int kept = limit - keep;
        int size = array.length - PADDING;
        if (mark != NO_MARK && position - mark > maxLength) {
            throw new JobException(file.name() + " has no header in its first " + maxLength + " bytes");
        }
        byte[] target = kept > size / 2
                ? new byte[Math.min(2 * size, Math.max(maxLength, kept) + BUFFER_SIZE) + PADDING]
                : array;
        System.arraycopy(array, keep, target, 0, kept);
        array = target;
        discarded += keep;
        position -= keep;
        mark = mark == NO_MARK ? NO_MARK : 0;
        start = position;
        end = position;
        int room = array.length - PADDING - kept;
        int count = content.readNBytes(array, kept, room);
        isAtEnd = count < room;
        limit = kept + count;
        int invalid = Utf8Check.firstInvalid(array, 0, limit);
        validEnd = invalid < 0 ? limit : invalid;
        ends.load(array, limit);
        needsFill = false;
        fills++;
    }

    /** Changes how the records from here on end. */
    public void endWith(RecordEnds newEnds) {
        ends = newEnds;
        ends.load(array, limit);
    }

    /** Keeps what is read from here on, until {@link #unmark}, so that {@link #reset} can go back. */
    public void mark() {
        mark = position;
        advancesAtMark = advances;
    }

    public void reset() {
        position = mark;
        advances = advancesAtMark;
        endWith(ends);
    }

    public void unmark() {
        mark = NO_MARK;
    }

    /** The current record's offset in the decompressed file. */
    public long offset() throws IOException {
        return content.offsetOf(discarded + start);
    }

    /** The next record's offset, or the range's end. */
    public long nextOffset() throws IOException {
        if (fills == 0) {
            fill(); // A byte-order mark may come first.
        }
        return content.offsetOf(discarded + position);
    }

    /** How many records {@link #advance} has passed. */
    long advances() {
        return advances;
    }

    RecordEnds ends() {
        return ends;
    }

    /** Goes on with another range of the same file. */
    void moveTo(TextContent other) throws IOException {
        TextContent old = content;
        content = other;
        old.close();
        discarded = 0;
        limit = 0;
        position = 0;
        leftInBlock = 0;
        isAtEnd = false;
        needsFill = true;
    }

    float progress() throws IOException {
        return content.progress();
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            isClosed = true;
            file.returnBuffer(array);
            content.close();
        }
    }
}
