package dev.mapwright.runtime.row;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rows are modelled as lists of plain Java values, with bytes in hexadecimal. */
class EncodedRowTest {
    private static final List<FieldType> TYPES = Stream.of(
                    "string",
                    "int",
                    "long",
                    "double",
                    "decimal(38,2)",
                    "bool",
                    "date",
                    "timestamp",
                    "bytes",
                    "list<string>",
                    "list<long>",
                    "list<list<long>>")
            .map(FieldType::parse)
            .toList();

    private final Random random = new Random(1);

    @Test
    void rowsOrderAsTheirValuesAndReadBackInAnyOrder() {
        for (int round = 0; round < 3000; round++) {
            Schema schema = new Schema(random.ints(1 + random.nextInt(4), 0, TYPES.size())
                    .mapToObj(type -> new Column("field", TYPES.get(type), random.nextBoolean()))
                    .toList());
            RowEncoder encoder = new RowEncoder(schema);
            EncodedRow reader = new EncodedRow(schema);
            List<Object> previous = schema.columns().stream()
                    .map(column -> randomValue(column.type()))
                    .toList();
            for (int step = 0; step < 15; step++) {
                List<Object> row = new ArrayList<>(previous);
                for (int field = random.nextInt(schema.size()); field < schema.size(); field++) {
                    row.set(field, randomValue(schema.type(field)));
                }
                Bytes before = encode(encoder, schema, previous);
                Bytes encoded = encode(encoder, schema, row);
                assertThat(Integer.signum(encoded.compareTo(before)))
                        .as("%s: %s against %s", schema, row, previous)
                        .isEqualTo(Integer.signum(compareRows(schema, row, previous)));
                reader.moveTo(encoded);
                for (int field :
                        random.ints(2L * schema.size(), 0, schema.size()).toArray()) {
                    assertThat(read(reader, field, schema.type(field)))
                            .as("%s: %s", schema, row)
                            .isEqualTo(row.get(field));
                }
                assertThat(reader.startOf(schema.size())).isEqualTo(encoded.end());
                previous = row;
            }
        }
    }

    private Object randomValue(FieldType type) {
        if (random.nextInt(6) == 0) {
            return null;
        }
        long whole = random.nextLong() >> random.nextInt(64);
        return switch (type.kind()) {
            case STRING -> randomPieces("\0", "\1", "a", "aaaaaaa", "\u007F", "\uFFFF", "😀");
            case BYTES -> randomPieces("00", "01", "02", "fe", "ff", "00000000000000");
            case INT, DATE -> (long) (int) whole;
            case LONG, TIMESTAMP -> whole;
            case BOOL -> whole & 1;
            case DOUBLE -> Math.scalb((double) whole, random.nextInt(-1100, 900)) + 0.0;
            case DECIMAL -> new BigDecimal(BigInteger.valueOf(whole).shiftLeft(random.nextInt(62)), type.scale());
            case LIST ->
                Stream.generate(() -> randomValue(type.elementType()))
                        .limit(random.nextInt(3))
                        .toList();
        };
    }

    private String randomPieces(String... pieces) {
        return random.ints(random.nextInt(5), 0, pieces.length)
                .mapToObj(index -> pieces[index])
                .collect(joining());
    }

    private static int compareRows(Schema schema, List<Object> left, List<Object> right) {
        for (int field = 0; field < schema.size(); field++) {
            int order = compare(left.get(field), right.get(field));
            if (order != 0) {
                boolean isReversed = schema.columns().get(field).isDescending()
                        && left.get(field) != null
                        && right.get(field) != null;
                return isReversed ? -order : order;
            }
        }
        return 0;
    }

    private static int compare(Object left, Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left == null, right == null);
        }
        if (left instanceof List<?> list) {
            return Arrays.compare(list.toArray(), ((List<?>) right).toArray(), EncodedRowTest::compare);
        }
        return left instanceof String text
                ? Arrays.compare(
                        text.codePoints().toArray(),
                        ((String) right).codePoints().toArray())
                : new BigDecimal(left.toString()).compareTo(new BigDecimal(right.toString()));
    }

    private static Bytes encode(RowEncoder encoder, Schema schema, List<Object> row) {
        encoder.begin();
        for (int field = 0; field < schema.size(); field++) {
            Object value = row.get(field);
            if (value == null) {
                encoder.putNull();
                continue;
            }
            switch (schema.type(field).kind()) {
                case STRING -> encoder.putString(Utf8.of((String) value));
                case BYTES -> encoder.putBytes(Bytes.copyOf(HexFormat.of().parseHex((String) value)));
                case INT -> encoder.putInt(((Long) value).intValue());
                case DATE -> encoder.putDate(((Long) value).intValue());
                case LONG -> encoder.putLong((Long) value);
                case TIMESTAMP -> encoder.putTimestamp((Long) value);
                case BOOL -> encoder.putBool(value.equals(1L));
                case DOUBLE -> encoder.putDouble((Double) value);
                case DECIMAL -> encoder.putDecimal(new Decimal().set((BigDecimal) value));
                case LIST ->
                    encoder.putList(
                            toValueList((List<?>) value, schema.type(field).elementType()));
            }
        }
        return Bytes.copyOf(encoder.record().toArray());
    }

    private static ValueList toValueList(List<?> values, FieldType element) {
        ValueList list = new ValueList().clear(element);
        for (Object value : values) {
            if (value == null) {
                list.addNull();
            } else if (value instanceof List<?> nested) {
                list.addList(toValueList(nested, element.elementType()));
            } else if (value instanceof String text) {
                list.addString(Utf8.of(text));
            } else {
                list.addLong((Long) value);
            }
        }
        return list;
    }

    private static Object read(Row row, int field, FieldType type) {
        Object value = switch (type.kind()) {
            case STRING -> Objects.toString(row.getString(field), null);
            case BYTES -> Objects.toString(row.getBytes(field), null);
            case INT -> (long) row.getInt(field);
            case DATE -> (long) row.getDate(field);
            case LONG -> row.getLong(field);
            case TIMESTAMP -> row.getTimestamp(field);
            case BOOL -> row.getBool(field) ? 1L : 0L;
            case DOUBLE -> row.getDouble(field);
            case DECIMAL ->
                Optional.ofNullable(row.getDecimal(field))
                        .map(Decimal::toBigDecimal)
                        .orElse(null);
            case LIST ->
                Optional.ofNullable(row.getList(field))
                        .map(EncodedRowTest::fromValueList)
                        .orElse(null);
        };
        return row.wasNull() ? null : value;
    }

    private static List<Object> fromValueList(ValueList list) {
        return IntStream.range(0, list.size())
                .<Object>mapToObj(index -> list.isNull(index)
                        ? null
                        : switch (list.elementType().kind()) {
                            case STRING -> list.getString(index).toString();
                            case LIST -> fromValueList(list.getList(index));
                            default -> list.getLong(index);
                        })
                .toList();
    }
}
