package dev.mapwright.runtime.interop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.Arithmetic;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts to and from String, Integer, Long, Double, BigDecimal, Boolean, LocalDate, LocalDateTime (in UTC), byte[]
 * and List. An instance owns the value that it last returned.
 */
public final class JavaValues {
    private static final long MICROS_PER_SECOND = 1_000_000;
    private static final int NANOS_PER_MICRO = 1000;
    private static final int LAST_YEAR = 9999;

    private final FieldType type;
    private final RowEncoder encoder;
    private final EncodedRow row;

    /** Takes the type that {@link #from} converts to. */
    public JavaValues(FieldType type) {
        Schema schema = Schema.of(Column.of("value", type));
        this.type = type;
        encoder = new RowEncoder(schema);
        row = new EncodedRow(schema);
    }

    /** A row whose only field is the value. */
    public Row from(@Nullable Object value) {
        return row.moveTo(put(encoder.begin(), type, value).record());
    }

    /** Puts an object of the type's Java class in a row. One that the type cannot hold exactly is a bad record. */
    public static RowWriter put(RowWriter row, FieldType type, @Nullable Object value) {
        if (value == null) {
            return row.putNull();
        }
        try {
            return switch (type.kind()) {
                case STRING -> row.putString(string((String) value));
                case INT -> row.putInt((Integer) value);
                case LONG -> row.putLong(value instanceof Integer narrow ? narrow.longValue() : (Long) value);
                case DOUBLE -> row.putDouble(Arithmetic.finite((Double) value));
                case DECIMAL -> TypedText.put(row, type, ((BigDecimal) value).toString());
                case BOOL -> row.putBool((Boolean) value);
                case DATE -> row.putDate((int) inRange((LocalDate) value).toEpochDay());
                case TIMESTAMP -> row.putTimestamp(micros((LocalDateTime) value));
                case BYTES -> row.putBytes(Bytes.copyOf((byte[]) value));
                case LIST -> row.putList(list(type.elementType(), (List<?>) value));
            };
        } catch (ClassCastException wrong) {
            throw new BadRecordException("a " + value.getClass().getName() + " is not a value of type " + type);
        }
    }

    private static Utf8 string(String text) {
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw new BadRecordException(BadRecordException.quote(text) + " holds half of a surrogate pair");
        }
        return Utf8.of(text);
    }

    private static LocalDate inRange(LocalDate date) {
        if (date.getYear() < 1 || date.getYear() > LAST_YEAR) {
            throw new BadRecordException(date + " is not in the years 1 to " + LAST_YEAR);
        }
        return date;
    }

    private static long micros(LocalDateTime time) {
        inRange(time.toLocalDate());
        return time.toEpochSecond(ZoneOffset.UTC) * MICROS_PER_SECOND + time.get(ChronoField.MICRO_OF_SECOND);
    }

    private static ValueList list(FieldType element, List<?> values) {
        ValueList list = new ValueList().clear(element);
        JavaValues converter = new JavaValues(element);
        for (Object value : values) {
            Row converted = converter.from(value);
            if (value == null) {
                list.addNull();
            } else if (element.kind() == FieldType.Kind.STRING) {
                list.addString(requireNonNull(converted.getString(0)));
            } else if (element.kind() == FieldType.Kind.BYTES) {
                list.addBytes(requireNonNull(converted.getBytes(0)));
            } else {
                list.addBytes(converter.encoder.record()); // Any other element is held in its encoding.
            }
        }
        return list;
    }

    public static LocalDate date(int days) {
        return LocalDate.ofEpochDay(days);
    }

    public static LocalDateTime timestamp(long micros) {
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(micros, MICROS_PER_SECOND),
                (int) Math.floorMod(micros, MICROS_PER_SECOND) * NANOS_PER_MICRO,
                ZoneOffset.UTC);
    }

    /** The caller names the elements' Java class, which the spec's checker has matched with the list's type. */
    @SuppressWarnings("unchecked")
    public static <T> List<T> list(ValueList list) {
        List<@Nullable Object> values = new ArrayList<>();
        for (int index = 0; index < list.size(); index++) {
            values.add(list.isNull(index) ? null : element(list, index));
        }
        return (List<T>) values;
    }

    private static Object element(ValueList list, int index) {
        return switch (list.elementType().kind()) {
            case STRING -> list.getString(index).toString();
            case INT -> list.getInt(index);
            case LONG -> list.getLong(index);
            case DOUBLE -> list.getDouble(index);
            case DECIMAL -> list.getDecimal(index).toBigDecimal();
            case BOOL -> list.getBool(index);
            case DATE -> date(list.getDate(index));
            case TIMESTAMP -> timestamp(list.getTimestamp(index));
            case BYTES -> list.getBytes(index).toArray();
            case LIST -> list(list.getList(index));
        };
    }

    /** What a user's function threw, as a bad record. */
    public static BadRecordException failure(String function, Throwable thrown) {
        return new BadRecordException("the function " + function + " threw " + thrown);
    }
}
