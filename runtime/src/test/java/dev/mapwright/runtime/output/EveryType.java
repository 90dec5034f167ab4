package dev.mapwright.runtime.output;

import static dev.mapwright.runtime.output.OutputFixture.row;

import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.FieldType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random rows with a field of every type, with nulls and extremes at every level. */
public final class EveryType {
    private static final List<String> COLUMNS = List.of(
            "string s",
            "int i",
            "long l",
            "double d",
            "decimal(9,2) small",
            "decimal(18,3) medium",
            "decimal(38,4) wide",
            "bool b",
            "date day",
            "timestamp moment",
            "bytes raw",
            "list<string> words",
            "list<list<decimal(20,1)>> nested",
            "list<date> days");

    private EveryType() {}

    public static OutputFixture output(FileRowOutputFormat format) {
        return new OutputFixture(format, COLUMNS.toArray(String[]::new));
    }

    public static List<List<Object>> rows(int count) {
        Random random = new Random(count);
        List<FieldType> types = COLUMNS.stream()
                .map(column -> FieldType.parse(column.split(" ", -1)[0]))
                .toList();
        return Stream.generate(() ->
                        row(types.stream().map(type -> value(random, type)).toArray()))
                .limit(count)
                .toList();
    }

    private static Object value(Random random, FieldType type) {
        if (random.nextInt(6) == 0) {
            return null;
        }
        LocalDate date = LocalDate.ofEpochDay(random.nextInt(Times.MIN_DATE, Times.MAX_DATE + 1));
        return switch (type.kind()) {
            case STRING ->
                InputFixture.randomText(random, random.nextInt(4), "a", "é", "😀", " long enough to pass a word ");
            case INT -> Integer.valueOf(random.nextInt() >> random.nextInt(32));
            case LONG -> Long.valueOf(random.nextLong() >> random.nextInt(64));
            case DOUBLE -> Double.valueOf(random.nextGaussian());
            case DECIMAL ->
                new BigDecimal(
                        new BigInteger(random.nextInt(128), random)
                                .mod(BigInteger.TEN.pow(type.precision()))
                                .multiply(BigInteger.valueOf(random.nextBoolean() ? 1 : -1)),
                        type.scale());
            case BOOL -> random.nextBoolean();
            case DATE -> date;
            case TIMESTAMP -> date.atStartOfDay().plusNanos(1000 * random.nextLong(Times.MICROS_PER_DAY));
            case BYTES -> new BigInteger(random.nextInt(40), random).toByteArray();
            case LIST ->
                Stream.generate(() -> value(random, type.elementType()))
                        .limit(random.nextInt(4))
                        .toList();
        };
    }
}
