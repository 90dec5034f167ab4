package dev.mapwright.runtime.text;

import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.value.Arithmetic;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.Base64;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes values as text. */
public final class Printer {
    private static final Utf8 TRUE = Utf8.of("true");
    private static final Utf8 FALSE = Utf8.of("false");
    private static final Utf8 NULL = Utf8.of("null");
    /** Doubles from the first of these powers of ten, and below the second, have no exponent. */
    private static final int PLAIN_FROM = -7;

    private static final int PLAIN_BELOW = 21;
    private static final long ABOVE_CONTROLS = 0xE0E0E0E0E0E0E0E0L;

    private Printer() {}

    public static void printLong(ByteBuilder out, long value) {
        if (value >= 0) {
            Digits.write(out, value, Digits.count(value));
        } else if (value == Long.MIN_VALUE) {
            out.append(Long.toString(value));
        } else {
            Digits.write(out.append('-'), -value, Digits.count(-value));
        }
    }

    /** Writes the fewest digits that read back as the same double. */
    public static void printDouble(ByteBuilder out, double value) {
        if (Arithmetic.finite(value) == 0) {
            out.append('0').append('.').append('0');
            return;
        }
        long digits = ShortestDecimal.digits(value);
        int exponent = ShortestDecimal.exponent(value);
        for (; digits % 10_000 == 0; digits /= 10_000) {
            exponent += 4;
        }
        for (; digits % 10 == 0; digits /= 10) {
            exponent++;
        }
        if (value < 0) {
            out.append('-');
        }
        int count = Digits.count(digits);
        int magnitude = exponent + count - 1;
        if (magnitude < PLAIN_FROM || magnitude >= PLAIN_BELOW) {
            Digits.writeScaled(out, digits, count - 1);
            printLong(out.append('e'), magnitude);
        } else if (exponent < 0) {
            Digits.writeScaled(out, digits, -exponent);
        } else {
            Digits.write(out, digits, count);
            Digits.write(out, 0, exponent);
            out.append('.').append('0');
        }
    }

    public static void printDecimal(ByteBuilder out, Decimal value) {
        long unscaled = value.unscaled();
        if (value.isWide() || unscaled == Long.MIN_VALUE) {
            out.append(value.toString());
        } else {
            Digits.writeScaled(unscaled < 0 ? out.append('-') : out, Math.abs(unscaled), value.scale());
        }
    }

    public static void printBool(ByteBuilder out, boolean value) {
        out.append(value ? TRUE : FALSE);
    }

    public static void printDate(ByteBuilder out, int date) {
        long fields = Times.fields(date);
        long year = Math.abs(fields >> 9);
        Digits.write(fields < 0 ? out.append('-') : out, year, year <= 9999 ? 4 : Digits.count(year));
        printPair(out, '-', (int) (fields >> 5) & 15);
        printPair(out, '-', (int) fields & 31);
    }

    public static void printTimestamp(ByteBuilder out, long micros) {
        printDate(out, Times.dateOf(micros));
        printPair(out, ' ', Times.hour(micros));
        printPair(out, ':', Times.minute(micros));
        printPair(out, ':', Times.second(micros));
        long fraction = Math.floorMod(micros, Times.MICROS_PER_SECOND);
        if (fraction != 0) {
            int width = 6;
            for (; fraction % 10 == 0; fraction /= 10) {
                width--;
            }
            Digits.write(out.append('.'), fraction, width);
        }
    }

    private static void printPair(ByteBuilder out, char mark, int value) {
        EightBytes.put(out.reserve(3), out.length(), mark | (('0' + value / 10L) << 8) | (('0' + value % 10L) << 16));
        out.setLength(out.length() + 3);
    }

    /** Writes Base64. */
    public static void printBytes(ByteBuilder out, Bytes value) {
        byte[] encoded = Base64.getEncoder().encode(value.toArray());
        out.appendUnpadded(encoded, 0, encoded.length);
    }

    /** Writes a JSON array without spaces. */
    public static void printList(ByteBuilder out, ValueList list) {
        out.append('[');
        for (int index = 0; index < list.size(); index++) {
            if (index > 0) {
                out.append(',');
            }
            if (list.isNull(index)) {
                out.append(NULL);
                continue;
            }
            switch (list.elementType().kind()) {
                case STRING -> printJsonString(out, list.element(index));
                case DATE, TIMESTAMP, BYTES -> {
                    printElement(out.append('"'), list, index);
                    out.append('"');
                }
                default -> printElement(out, list, index);
            }
        }
        out.append(']');
    }

    /** Writes an element that is not null as a field of its type is written. */
    public static void printElement(ByteBuilder out, ValueList list, int index) {
        switch (list.elementType().kind()) {
            case STRING -> out.append(list.element(index));
            case INT, LONG -> printLong(out, list.getLong(index));
            case DOUBLE -> printDouble(out, list.getDouble(index));
            case DECIMAL -> printDecimal(out, list.getDecimal(index));
            case BOOL -> printBool(out, list.getBool(index));
            case DATE -> printDate(out, list.getDate(index));
            case TIMESTAMP -> printTimestamp(out, list.getTimestamp(index));
            case BYTES -> printBytes(out, list.getBytes(index));
            case LIST -> printList(out, list.getList(index));
        }
    }

    public static void printJsonString(ByteBuilder out, Bytes utf8) {
        byte[] array = utf8.array();
        out.append('"');
        int position = utf8.start();
        while (position < utf8.end()) {
            int special = nextJsonSpecial(array, position, utf8.end());
            out.append(array, position, special);
            if (special < utf8.end()) {
                printJsonEscape(out.append('\\'), array[special]);
            }
            position = special + 1;
        }
        out.append('"');
    }

    /** The first quote, backslash or control character in a range, or the range's end. */
    static int nextJsonSpecial(byte[] array, int from, int to) {
        for (int position = from; position < to; position += Long.BYTES) {
            long word = EightBytes.get(array, position);
            long marks = EightBytes.matches(word, EightBytes.repeat('"'))
                    | EightBytes.matches(word, EightBytes.repeat('\\'))
                    | EightBytes.matches(word & ABOVE_CONTROLS, 0);
            if (marks != 0) {
                return Math.min(position + EightBytes.firstMarked(marks), to);
            }
        }
        return to;
    }

    private static void printJsonEscape(ByteBuilder out, int special) {
        int index = JsonScanner.ESCAPED.indexOf(special);
        if (index >= 0) {
            out.append(JsonScanner.ESCAPES.charAt(index));
        } else {
            Digits.write(out.append('u'), special >> 4, 3);
            out.append(Character.forDigit(special & 15, 16));
        }
    }

    /** Writes a field, or nothing when it is null, and says whether it had a value. */
    public static boolean printField(ByteBuilder out, Row row, int field, FieldType type) {
        return switch (type.kind()) {
            case STRING -> printPresent(out, row.getString(field), ByteBuilder::append);
            case DECIMAL -> printPresent(out, row.getDecimal(field), Printer::printDecimal);
            case BYTES -> printPresent(out, row.getBytes(field), Printer::printBytes);
            case LIST -> printPresent(out, row.getList(field), Printer::printList);
            case INT, LONG, DOUBLE, BOOL, DATE, TIMESTAMP -> printPrimitive(out, row, field, type.kind());
        };
    }

    private static <T> boolean printPresent(ByteBuilder out, @Nullable T value, BiConsumer<ByteBuilder, T> printer) {
        if (value != null) {
            printer.accept(out, value);
        }
        return value != null;
    }

    private static boolean printPrimitive(ByteBuilder out, Row row, int field, FieldType.Kind kind) {
        int start = out.length();
        switch (kind) {
            case INT -> printLong(out, row.getInt(field));
            case DOUBLE -> printDouble(out, row.getDouble(field));
            case BOOL -> printBool(out, row.getBool(field));
            case DATE -> printDate(out, row.getDate(field));
            case TIMESTAMP -> printTimestamp(out, row.getTimestamp(field));
            default -> printLong(out, row.getLong(field));
        }
        // A null reads as zero, which is taken back.
        if (row.wasNull()) {
            out.setLength(start);
        }
        return !row.wasNull();
    }
}
