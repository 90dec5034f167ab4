package dev.mapwright.runtime.format.csv;

import dev.mapwright.runtime.input.text.TextFile;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.UnfinishedRecordException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;

/**
 * Finds the first record of a CSV file that starts at or after a position, without reading from the file's start.
 *
 * <p>After any line end a reader is either at a record's start or inside quotes. So this looks back a little, and reads
 * on from a line end in both ways. If both reach the same record, that is the answer. A reading that meets an unclosed
 * quote or an overlong record is dropped: were it the true one, the task that owns that record would fail the job.
 * While two readings differ, it looks back twice as far, at most to the first record, where there is no doubt.
 */
final class CsvBoundary {
    private static final long FIRST_WINDOW = 64 << 10;
    private static final long IMPOSSIBLE = -1;

    private final TextFile file;
    private final QuotedEnds ends;
    private final byte quote;
    private final long position;

    CsvBoundary(TextFile file, QuotedEnds ends, byte quote, long position) {
        this.file = file;
        this.ends = ends;
        this.quote = quote;
        this.position = position;
    }

    long find(long dataStart) throws IOException {
        // A quote further back than a record is long can settle the matter, so a small limit needs a small window.
        for (long window = Math.min(FIRST_WINDOW, file.maxRecordLength()); position - window > dataStart; window *= 2) {
            long lineStart = file.afterTerminator(position - window);
            if (lineStart >= position) {
                continue;
            }
            long ifOutside = readOn(lineStart, false);
            long firstQuote = firstQuote(lineStart);
            long ifInside = firstQuote == IMPOSSIBLE ? IMPOSSIBLE : readOn(firstQuote, true);
            if (ifOutside != IMPOSSIBLE && (ifInside == IMPOSSIBLE || ifInside == ifOutside)) {
                return ifOutside;
            }
            if (ifOutside == IMPOSSIBLE && ifInside != IMPOSSIBLE) {
                return ifInside;
            }
        }
        return firstStartFrom(dataStart, false);
    }

    private long readOn(long from, boolean isInQuotes) throws IOException {
        try {
            return firstStartFrom(from, isInQuotes);
        } catch (UnfinishedRecordException notThisReading) {
            return IMPOSSIBLE;
        }
    }

    private long firstStartFrom(long from, boolean isInQuotes) throws IOException {
        try (TextRecords records = file.records(from, Long.MAX_VALUE, ends.copy(isInQuotes))) {
            boolean hasMore = records.advance();
            while (hasMore && records.nextOffset() < position) {
                hasMore = records.advance();
            }
            return records.nextOffset();
        }
    }

    /** Where a quote that is open at an offset could first be closed. Files with no quotes need only this scan. */
    private long firstQuote(long from) throws IOException {
        byte[] encoded = Character.toString(quote).getBytes(file.charset());
        int size = (int) FIRST_WINDOW;
        byte[] buffer = new byte[size + Bytes.PADDING];
        try (FSDataInputStream in = file.openStored()) {
            in.seek(from);
            for (long offset = from; offset - from <= file.maxRecordLength(); offset += size) {
                int count = in.readNBytes(buffer, 0, size);
                int index = EightBytes.indexOf(buffer, 0, count, encoded[0]);
                if (index < count) {
                    return offset + index;
                }
                if (count < size) {
                    break;
                }
            }
        }
        return IMPOSSIBLE;
    }
}
