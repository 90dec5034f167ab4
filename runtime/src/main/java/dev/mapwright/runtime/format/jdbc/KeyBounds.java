package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.text.TimeParser;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.InputSplit;

/**
 * Where a column's range is cut. The cuts only need to be in order: wherever they fall, each row is in one range.
 *
 * @param cuts values of the kind, in their standard form
 */
record KeyBounds(String column, ColumnKind kind, List<String> cuts) {
    static final KeyBounds NONE = new KeyBounds("", ColumnKind.WHOLE, List.of());
    private static final MathContext DIGITS = new MathContext(30);

    static KeyBounds of(Source source, TableColumn column, int ranges, Connection connection, Dialect dialect)
            throws SQLException, JobException {
        boolean isLoose = dialect.isLooselyTyped();
        if (!isLoose && !column.kind().isNumber() && !column.kind().isDateOrTimestamp()) {
            throw unsuitable(column);
        }
        String key = dialect.quote(column.name());
        Object least;
        Object greatest;
        try (ResultSet ends =
                source.select("MIN(" + key + "), MAX(" + key + ")", "").run(connection, dialect, 0)) {
            if (!ends.next()) {
                return NONE;
            }
            least = dialect.read(ends, 1, column.kind());
            greatest = dialect.read(ends, 2, column.kind());
        }
        if (least == null || greatest == null) {
            return NONE;
        }
        // SQLite compares text as text, so there the values choose the kind of the cuts.
        ColumnKind kind = !isLoose
                ? column.kind()
                : !(least instanceof Number)
                        ? ColumnKind.TIMESTAMP
                        : least instanceof Double || greatest instanceof Double ? ColumnKind.DECIMAL : ColumnKind.WHOLE;
        try {
            return new KeyBounds(
                    column.name(),
                    kind.isNumber() && kind != ColumnKind.WHOLE ? ColumnKind.DECIMAL : kind,
                    cuts(kind, position(kind, least), position(kind, greatest), ranges));
        } catch (BadRecordException | NumberFormatException unbounded) {
            if (isLoose && column.kind() == ColumnKind.TEXT && !isTime(greatest)) {
                throw unsuitable(column);
            }
            return NONE; // An end such as infinity or a zero date leaves nothing to measure.
        }
    }

    private static boolean isTime(Object value) {
        try {
            position(ColumnKind.TIMESTAMP, value);
            return true;
        } catch (BadRecordException other) {
            return false;
        }
    }

    private static JobException unsuitable(TableColumn column) {
        return new JobException("split_by needs a column of numbers, dates or timestamps, but " + column.name()
                + " is of type " + column.type());
    }

    /** A number, or a time in microseconds. */
    private static BigDecimal position(ColumnKind kind, Object value) {
        if (kind.isNumber()) {
            return new BigDecimal(value.toString());
        }
        Utf8 text = Utf8.of(value.toString());
        return BigDecimal.valueOf(TimeParser.parseTimestamp(text.array(), text.start(), text.end()));
    }

    private static List<String> cuts(ColumnKind kind, BigDecimal least, BigDecimal greatest, int ranges) {
        if (least.compareTo(greatest) >= 0) {
            return List.of();
        }
        BigDecimal step = greatest.subtract(least).divide(BigDecimal.valueOf(ranges), DIGITS);
        return IntStream.range(1, ranges)
                .mapToObj(index -> print(kind, least.add(step.multiply(BigDecimal.valueOf(index)))))
                .distinct()
                .toList();
    }

    private static String print(ColumnKind kind, BigDecimal position) {
        ByteBuilder text = new ByteBuilder();
        long whole = position.setScale(0, RoundingMode.CEILING).longValue();
        switch (kind) {
            case WHOLE -> Printer.printLong(text, whole);
            case DATE -> Printer.printDate(text, Times.dateOf(whole + Times.MICROS_PER_DAY - 1));
            case TIMESTAMP -> Printer.printTimestamp(text, whole);
            // Few enough digits that a database which compares them as doubles keeps their order.
            default -> text.append(position.round(new MathContext(15)).toString());
        }
        return text.toString();
    }

    List<InputSplit> ranges(long bytesOfEach) {
        return IntStream.rangeClosed(0, cuts.size())
                .<InputSplit>mapToObj(index -> new KeyRange(
                        column,
                        kind,
                        index == 0 ? "" : cuts.get(index - 1),
                        index == cuts.size() ? "" : cuts.get(index),
                        bytesOfEach))
                .toList();
    }
}
