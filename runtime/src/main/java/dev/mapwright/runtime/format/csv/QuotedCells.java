package dev.mapwright.runtime.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.input.columns.Cells;
import dev.mapwright.runtime.input.columns.SeparatedCells;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.Arrays;
import java.util.Optional;

/** The cells of a CSV record. One with no quoted field is cut as plain separated text, which is faster. */
final class QuotedCells extends SeparatedCells {
    private final byte quote;
    private final QuotedEnds recordEnds;
    private final Cells plain;
    private ByteBuilder[] unescaped = new ByteBuilder[0];

    QuotedCells(Literal separator, byte quote, QuotedEnds recordEnds) {
        super(separator);
        this.quote = quote;
        this.recordEnds = recordEnds;
        this.plain = Cells.separatedBy(separator);
    }

    @Override
    public int cut(TextRecords records, int wanted) {
        if (!recordEnds.hasQuotedField()) {
            return plain.cut(records, wanted);
        }
        byte[] array = records.array();
        int recordEnd = records.end();
        int start = records.start();
        for (int cell = 0; ; cell++) {
            int end;
            if (start < recordEnd && array[start] == quote) {
                int close = Math.min(recordEnds.closingQuote(start + 1), recordEnd);
                end = afterClosingQuote(array, start, close, recordEnd);
                if (cell < wanted) {
                    set(cell, start + 1, close);
                }
            } else {
                end = separator.indexIn(array, start, recordEnd);
                if (cell < wanted) {
                    set(cell, start, end);
                }
            }
            if (end == recordEnd) {
                return cell + 1;
            }
            start = end + separator.length();
        }
    }

    /** The end of a quoted cell, where only blanks may follow the closing quote. */
    private int afterClosingQuote(byte[] array, int start, int close, int recordEnd) {
        int end = close + 1;
        while (end != recordEnd && !separator.isAt(array, end, recordEnd)) {
            if (end > recordEnd || !Texts.isBlank(array[end])) {
                int shown = separator.indexIn(array, Math.min(end, recordEnd), recordEnd);
                throw new BadRecordException(BadRecordException.quote(new String(array, start, shown - start, UTF_8))
                        + " goes on after its closing quote; a quote inside a quoted field must be doubled");
            }
            end++;
        }
        return end;
    }

    @Override
    public void view(TextRecords records, int cell, Utf8 text) {
        if (!recordEnds.hasQuotedField()) {
            plain.view(records, cell, text);
            return;
        }
        byte[] array = records.array();
        int start = starts[cell];
        int end = ends[cell];
        boolean isQuoted = start > records.start() && array[start - 1] == quote;
        int inner = isQuoted ? EightBytes.indexOf(array, start, end, quote) : end;
        if (inner == end) {
            text.set(array, start, end);
            return;
        }
        ByteBuilder out = builder(cell);
        while (inner < end) {
            out.append(array, start, inner + 1);
            start = inner + 2;
            inner = EightBytes.indexOf(array, start, end, quote);
        }
        out.append(array, start, end).view(text);
    }

    @Override
    public boolean areBlankFrom(TextRecords records, int first, int count) {
        return recordEnds.hasQuotedField()
                ? super.areBlankFrom(records, first, count)
                : plain.areBlankFrom(records, first, count);
    }

    @Override
    public Optional<String> causeOfExtraCells(TextRecords records) {
        String mark = Character.toString(quote);
        return texts(records).stream()
                .filter(cell -> !cell.startsWith(mark) && cell.stripLeading().startsWith(mark))
                .filter(cell -> cell.indexOf(mark) == cell.lastIndexOf(mark))
                .findFirst()
                .map(cell -> "the blank before the quote in " + BadRecordException.quote(cell)
                        + " makes that quote plain text, so remove the blanks after the separators");
    }

    private ByteBuilder builder(int cell) {
        if (cell >= unescaped.length) {
            unescaped = Arrays.copyOf(unescaped, starts.length);
        }
        if (unescaped[cell] == null) {
            unescaped[cell] = new ByteBuilder();
        }
        return unescaped[cell].clear();
    }
}
