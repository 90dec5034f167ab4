package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.text.FieldParser;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.text.Utf8Check;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Base64;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One field's value in the current row. It is read by the rules for text, so no driver ever rounds or guesses. */
final class ColumnValue {
    private static final Pattern AT_MIDNIGHT =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[ T]00:00(?::00(?:\\.0+)?)?(?:Z|\\+00(?::00)?)?");

    private final InputField field;
    private final Dialect dialect;
    private final FieldParser parser;
    private final ByteBuilder text = new ByteBuilder();
    private int index;
    private ColumnKind kind = ColumnKind.OTHER;
    private @Nullable Object value;
    private boolean isLoaded;
    private boolean isPresent;

    ColumnValue(InputField field, Dialect dialect) throws JobException {
        this.field = field;
        this.dialect = dialect;
        parser = new FieldParser(field);
    }

    /** Without this the field is always null. */
    void readFrom(int columnIndex, ColumnKind columnKind) {
        index = columnIndex;
        kind = columnKind;
    }

    void fetch(ResultSet rows) throws SQLException {
        value = index == 0 ? null : dialect.read(rows, index, kind);
        if (value instanceof Array array) {
            ByteBuilder json = new ByteBuilder();
            printArray(json, array);
            value = json.toString();
        }
        isLoaded = false;
    }

    private void printArray(ByteBuilder json, Array array) throws SQLException {
        json.append('[');
        try (ResultSet elements = array.getResultSet()) {
            ColumnKind elementKind =
                    ColumnKind.ofJdbcType(elements.getMetaData().getColumnType(2));
            for (String separator = ""; elements.next(); separator = ",") {
                json.append(separator);
                Object element = dialect.read(elements, 2, elementKind);
                if (element instanceof Array inner) {
                    printArray(json, inner);
                } else if (element == null || element instanceof Boolean) {
                    json.append(String.valueOf(element));
                } else {
                    Printer.printJsonString(json, Utf8.of(describe(element)));
                }
            }
        }
        json.append(']');
    }

    /** Points the parser at the value's text. False if it is null. */
    boolean load() {
        if (!isLoaded) {
            isPresent = value != null && print(value);
            isLoaded = true;
        }
        return isPresent;
    }

    private boolean print(Object given) {
        FieldType.Kind wanted = field.type().kind();
        if (given instanceof BadRecordException unreadable) {
            throw field.blame(unreadable);
        }
        text.clear();
        if (given instanceof byte[] raw) {
            text.appendUnpadded(raw, 0, raw.length).view(parser.text());
            if (wanted == FieldType.Kind.BYTES) {
                return true;
            }
            if (Utf8Check.firstInvalid(text.array(), 0, text.length()) >= 0) {
                throw field.blame(new BadRecordException("the value is not valid UTF-8; read it as bytes"));
            }
        } else if (given instanceof Long || given instanceof Integer) {
            Printer.printLong(text, ((Number) given).longValue());
        } else if (given instanceof Double number && Double.isFinite(number)) {
            if (wanted == FieldType.Kind.LONG && number % 1 == 0) {
                // Past 2^53, the shortest digits that read back are another whole number.
                text.append(new BigDecimal(number).toPlainString());
            } else {
                Printer.printDouble(text, number);
            }
        } else if (given instanceof Boolean flag && ColumnKind.of(field.type()).isNumber()) {
            text.append(flag ? '1' : '0');
        } else {
            text.append(
                    wanted == FieldType.Kind.DATE && field.timePattern() == null
                            ? withoutMidnight(given.toString())
                            : given.toString());
        }
        text.view(parser.text());
        return !parser.isNullText()
                && (wanted == FieldType.Kind.STRING || !parser.text().isBlank());
    }

    private static String withoutMidnight(String time) {
        return time.indexOf(':') < 0 ? time : AT_MIDNIGHT.matcher(time).replaceFirst("$1");
    }

    FieldParser parser() {
        return parser;
    }

    Bytes bytes() {
        return value instanceof byte[] ? parser.text() : parser.parseBytes();
    }

    String describe() {
        return describe(value);
    }

    private static String describe(@Nullable Object given) {
        return given instanceof byte[] raw ? Base64.getEncoder().encodeToString(raw) : String.valueOf(given);
    }
}
