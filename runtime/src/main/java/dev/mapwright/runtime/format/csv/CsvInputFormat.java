package dev.mapwright.runtime.format.csv;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.columns.Cells;
import dev.mapwright.runtime.input.columns.ColumnPlaces;
import dev.mapwright.runtime.input.columns.ColumnRows;
import dev.mapwright.runtime.input.columns.HeaderSearch;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/** Reads CSV. A quote opens a field only at the field's start; elsewhere it is text. */
public final class CsvInputFormat extends TextRowInputFormat {
    /** When not set, it is the one that a first line {@code sep=;} names, or that gives the header, or a comma. */
    public static final Setting<String> SEPARATOR = Setting.text("input.separator");

    public static final Setting<String> QUOTE = Setting.text("input.quote", "\"");
    public static final Setting<Boolean> HEADER = Setting.flag("input.header", true);

    private static final Pattern SEPARATOR_LINE = Pattern.compile("(\"?)sep=(.)\\1\\2*", Pattern.CASE_INSENSITIVE);

    @Override
    protected boolean readsHead(Configuration configuration) {
        return true;
    }

    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        Configuration configuration = records.file().configuration();
        Literal quote = new Literal(QUOTE.get(configuration));
        Optional<String> named = readSeparatorLine(records);
        Optional<String> separator = SEPARATOR.find(configuration).or(() -> named);
        if (quote.length() != 1 || separator.orElse(",").contains(quote.toString())) {
            throw new JobException("quote must be one ASCII character that is not in the separator");
        }
        HeaderSearch.Dialect dialect = text -> cells(records, text, quote.firstByte());
        if (HEADER.get(configuration)) {
            return new HeaderSearch(records, dialect)
                    .rowsAfterHeader(separator.map(List::of).orElse(HeaderSearch.COMMON_SEPARATORS));
        }
        return new ColumnRows(
                records, dialect.use(separator.orElse(",")), ColumnPlaces.inOrder(FIELDS.get(configuration)));
    }

    /** Makes records end as CSV's do from here on, and returns what cuts them. */
    public static Cells cells(TextRecords records, String separator, byte quote) {
        Literal literal = new Literal(separator);
        QuotedEnds ends = new QuotedEnds(records.file(), literal, quote);
        records.endWith(ends);
        return new QuotedCells(literal, quote, ends);
    }

    /** Passes over the first line that some files have for Excel, and returns the separator that it names. */
    private static Optional<String> readSeparatorLine(TextRecords records) throws IOException {
        records.mark();
        Matcher line = SEPARATOR_LINE.matcher(
                records.advance() && records.end() - records.start() < 200 ? records.text() : "");
        boolean isPresent = line.matches();
        if (!isPresent) {
            records.reset();
        }
        records.unmark();
        return isPresent ? Optional.of(line.group(2)) : Optional.empty();
    }
}
