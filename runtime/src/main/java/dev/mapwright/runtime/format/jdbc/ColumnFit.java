package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.text.NumberParser;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.text.TimeParser;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses a value that its column would cut, round or not hold, and writes any other as the column's kind is read. */
final class ColumnFit {
    private static final int MICRO_DIGITS = 6;
    private static final int DIGITS_OF_DOUBLE = 15;
    private static final Pattern SECONDS_FRACTION = Pattern.compile("\\.(\\d*[1-9])");
    private static final Pattern NUMBER = Pattern.compile("\\s*+[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?\\s*+");

    private final TableColumn column;
    private final FieldType type;
    private final String table;
    private final boolean refusesNul;
    private final boolean alwaysFits;
    private final Utf8 text = new Utf8();

    ColumnFit(TableColumn column, FieldType type, String table, Dialect dialect) {
        this.column = column;
        this.type = type;
        this.table = table;
        refusesNul = type.kind() == FieldType.Kind.STRING && !dialect.storesNulCharacters();
        alwaysFits = alwaysFits(column, type);
    }

    /** The column as it takes this field's values, or a refusal if it can take none. */
    static TableColumn forField(TableColumn column, Column field, String table) throws JobException {
        ColumnKind own = ColumnKind.of(field.type());
        ColumnKind kind = column.kind();
        if (kind == ColumnKind.ANY) {
            return new TableColumn(
                    column.name(),
                    column.typeName(),
                    own == ColumnKind.DECIMAL ? ColumnKind.WHOLE_OR_DOUBLE : own,
                    own == ColumnKind.WHOLE ? Long.SIZE : 0,
                    TableColumn.ANY_SCALE,
                    true,
                    column.isNullable());
        }
        // SQLite gives numeric affinity also to types that it does not know, such as JSON and UUID.
        if (kind == ColumnKind.WHOLE_OR_DOUBLE
                && (own == ColumnKind.TEXT || own.isDateOrTimestamp())
                && !column.typeName().matches("NUM.*|DEC.*")) {
            return column.as(ColumnKind.TEXT_UNLESS_NUMBER, 0, 0);
        }
        boolean isString = field.type().kind() == FieldType.Kind.STRING;
        boolean fits = switch (kind) {
            case TEXT, TEXT_UNLESS_NUMBER, OTHER, ANY -> true;
            case WHOLE, DECIMAL, WHOLE_OR_DOUBLE, FLOAT, DOUBLE -> isString || own.isNumber() || own == ColumnKind.BOOL;
            case BOOL -> isString || own == ColumnKind.WHOLE || own == ColumnKind.BOOL;
            case DATE, TIMESTAMP -> isString || own.isDateOrTimestamp();
            case TIME, ARRAY -> isString;
            case BINARY -> own == ColumnKind.BINARY;
        };
        if (!fits) {
            throw new JobException("the field " + field.name() + " is of type " + field.type() + ", which the column "
                    + column.name() + " (" + column.type() + ") of the table " + table
                    + " cannot hold; convert the field, or change the column");
        }
        return column;
    }

    private static boolean alwaysFits(TableColumn column, FieldType type) {
        return switch (type.kind()) {
            case DOUBLE -> column.kind() == ColumnKind.DOUBLE && column.size() == 0;
            case DECIMAL ->
                (column.kind() == ColumnKind.DECIMAL
                                || (column.kind() == ColumnKind.WHOLE_OR_DOUBLE
                                        && type.precision() <= DIGITS_OF_DOUBLE))
                        && column.scale() >= type.scale()
                        && (column.size() == 0 || column.size() - column.scale() >= type.precision() - type.scale());
            case BOOL, DATE -> column.kind() == ColumnKind.of(type);
            case TIMESTAMP -> column.kind() == ColumnKind.TIMESTAMP && column.scale() >= MICRO_DIGITS;
            case INT, LONG ->
                column.kind() == ColumnKind.WHOLE
                        && column.isSigned()
                        && column.size() >= (type.kind() == FieldType.Kind.INT ? Integer.SIZE : Long.SIZE);
            case STRING, BYTES, LIST -> false;
        };
    }

    void checkNull() {
        if (!column.isNullable()) {
            throw refusal("it must not be null");
        }
    }

    /** Takes the value that is printed from a position to the end, and may print it again. */
    void fit(ByteBuilder out, int start) {
        if (alwaysFits) {
            return;
        }
        text.set(out.array(), start, out.length());
        try {
            switch (column.kind()) {
                case WHOLE, DECIMAL, WHOLE_OR_DOUBLE, FLOAT, DOUBLE -> fitNumber(out, start);
                case DATE, TIMESTAMP -> fitTime(out, start);
                case BOOL -> {
                    boolean value = NumberParser.parseBool(text.array(), start, text.end());
                    out.setLength(start);
                    Printer.printBool(out, value);
                }
                case TIME -> {
                    Matcher fraction = SECONDS_FRACTION.matcher(text.toString());
                    require(!fraction.find() || fraction.group(1).length() <= column.scale(), "would be rounded");
                }
                case BINARY -> checkLength(column.size() == 0 ? 0 : decodedLength(), " bytes");
                case TEXT_UNLESS_NUMBER ->
                    require(
                            !NUMBER.matcher(text.toString()).matches(),
                            "would be turned into a number; declare the column as TEXT");
                case TEXT, ARRAY, ANY, OTHER -> fitText();
            }
        } catch (BadRecordException fault) {
            throw refusal(fault.reason());
        }
    }

    private int decodedLength() {
        int end = text.end();
        while (end > text.start() && text.array()[end - 1] == '=') {
            end--;
        }
        return (int) ((end - text.start()) * 3L / 4);
    }

    private void fitText() {
        for (int position = text.start(); refusesNul && position < text.end(); position++) {
            require(text.array()[position] != 0, "holds a NUL character, which this database cannot store");
        }
        if (column.kind() == ColumnKind.TEXT && column.size() > 0 && text.length() > column.size()) {
            checkLength(CodePoints.count(text.array(), text.start(), text.end()), " characters");
        }
    }

    private void checkLength(int length, String unit) {
        if (length > column.size()) {
            require(false, "is too long, with " + length + unit);
        }
    }

    private void fitNumber(ByteBuilder out, int start) {
        if (type.kind() == FieldType.Kind.BOOL) {
            boolean value = NumberParser.parseBool(text.array(), start, text.end());
            out.setLength(start);
            out.append(value ? '1' : '0');
        } else if (column.kind() == ColumnKind.WHOLE) {
            long value = NumberParser.parseLong(text.array(), start, text.end());
            long excess = value >> Math.min(Long.SIZE - 1, column.isSigned() ? column.size() - 1 : column.size());
            require(excess == 0 || (excess == -1 && column.isSigned()), "is out of range");
            out.setLength(start);
            Printer.printLong(out, value);
        } else {
            NumberParser.parseDouble(text.array(), start, text.end());
            BigDecimal value = new BigDecimal(text.toString().strip()).stripTrailingZeros();
            require(value.signum() == 0 || value.scale() <= column.scale(), "would be rounded");
            require(
                    value.signum() == 0
                            || column.size() == 0
                            || value.precision() - value.scale() <= column.size() - column.scale(),
                    "is out of range");
            require(survives(value), "would be rounded");
            if (type.kind() == FieldType.Kind.STRING) {
                out.setLength(start);
                out.append(value.toString());
            }
        }
    }

    /** Whether a floating-point column would give the same digits back. */
    private boolean survives(BigDecimal value) {
        if (column.kind() == ColumnKind.DECIMAL || (column.kind() == ColumnKind.WHOLE_OR_DOUBLE && isLong(value))) {
            return true;
        }
        double stored = column.kind() == ColumnKind.FLOAT ? value.floatValue() : value.doubleValue();
        return Double.isFinite(stored)
                && new BigDecimal(stored)
                                .round(new MathContext(value.precision()))
                                .compareTo(value)
                        == 0;
    }

    static boolean isLong(BigDecimal value) {
        return value.compareTo(BigDecimal.valueOf(value.longValue())) == 0;
    }

    private void fitTime(ByteBuilder out, int start) {
        long micros = TimeParser.parseTimestamp(text.array(), start, text.end());
        if (column.kind() == ColumnKind.DATE) {
            require(micros % Times.MICROS_PER_DAY == 0, "would lose its time of day");
            out.setLength(start);
            Printer.printDate(out, Times.dateOf(micros));
        } else {
            require(micros % Decimal.powerOfTen(Math.max(0, MICRO_DIGITS - column.scale())) == 0, "would be rounded");
            out.setLength(start);
            Printer.printTimestamp(out, micros);
        }
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadRecordException(BadRecordException.quote(text) + " " + otherwise);
        }
    }

    private BadRecordException refusal(String cause) {
        return new BadRecordException("the column " + column.name() + " (" + column.type() + ") of the table " + table
                + " cannot take the value: " + cause);
    }
}
