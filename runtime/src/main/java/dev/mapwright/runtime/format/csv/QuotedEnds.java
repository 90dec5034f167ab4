package dev.mapwright.runtime.format.csv;

import dev.mapwright.runtime.input.text.ByteMarks;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.RecordEnds;
import dev.mapwright.runtime.input.text.TextFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Ends records at the line ends that are not inside quotes. */
final class QuotedEnds implements RecordEnds {
    private final TextFile file;
    private final RecordEnds lineEnds;
    private final Literal separator;
    private final byte quote;
    private final @Nullable Literal comment;
    private final ByteMarks quotes = new ByteMarks();
    private byte[] array = new byte[0];
    private int limit;

    /** No quote lies between the last record's end and here, so lines before it need no look. */
    private int nextQuote;

    private boolean hasQuotedField;
    private boolean isInQuotes;

    /** Whether the first record is taken to be inside quotes already. */
    private boolean startsInQuotes;

    QuotedEnds(TextFile file, Literal separator, byte quote) {
        this.file = file;
        this.lineEnds = file.plainEnds();
        this.separator = separator;
        this.quote = quote;
        this.comment = file.comment().orElse(null);
    }

    /** A finder for another reader of the same file. */
    QuotedEnds copy(boolean startsInQuotes) {
        QuotedEnds copy = new QuotedEnds(file, separator, quote);
        copy.startsInQuotes = startsInQuotes;
        return copy;
    }

    @Override
    public void load(byte[] array, int limit) {
        this.array = array;
        this.limit = limit;
        lineEnds.load(array, limit);
        quotes.mark(array, limit, quote);
        nextQuote = 0;
    }

    @Override
    public int find(int start) {
        hasQuotedField = false;
        isInQuotes = false;
        int end = lineEnds.find(start);
        if (nextQuote >= end && !startsInQuotes) {
            return end;
        }
        if (!startsInQuotes && comment != null && comment.isAt(array, start, end)) {
            return end;
        }
        int position = startsInQuotes ? start - 1 : quotes.next(start);
        while (position < end) {
            int before = position - separator.length();
            if (position <= start || (before >= start && separator.isAt(array, before, position))) {
                hasQuotedField = true;
                position = closingQuote(position + 1);
                if (position == limit) {
                    isInQuotes = true;
                    return limit;
                }
                if (position >= end) {
                    end = lineEnds.find(position + 1);
                }
            }
            position = quotes.next(position + 1);
        }
        if (end < limit - 1) { // Otherwise the reader may fill its buffer and ask again.
            nextQuote = position;
        }
        return end;
    }

    /** The first quote from a position on that is not doubled, or the limit. */
    int closingQuote(int from) {
        int position = quotes.next(from);
        while (position + 1 < limit && array[position + 1] == quote) {
            position = quotes.next(position + 2);
        }
        return position;
    }

    @Override
    public int skipTerminator(int end) {
        startsInQuotes = false;
        return lineEnds.skipTerminator(end);
    }

    /** Whether a field of the record that was found last is in quotes. */
    boolean hasQuotedField() {
        return hasQuotedField;
    }

    @Override
    public boolean isInQuotes() {
        return isInQuotes;
    }

    @Override
    public long startNear(TextFile file, long dataStart, long position) throws IOException {
        return new CsvBoundary(file, this, quote, position).find(dataStart);
    }
}
