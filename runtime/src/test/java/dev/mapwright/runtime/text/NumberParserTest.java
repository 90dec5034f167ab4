package dev.mapwright.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberParserTest {
    /** Digits on both sides catch a parser that looks outside its range. */
    private static byte[] framed(String text) {
        return Utf8.of("9" + text + "9.9e9").array();
    }

    private static long parseLong(String text) {
        return NumberParser.parseLong(framed(text), 1, 1 + text.length());
    }

    private static double parseDouble(String text) {
        return NumberParser.parseDouble(framed(text), 1, 1 + text.length());
    }

    private static BigDecimal parseDecimal(String text, int precision, int scale) {
        return NumberParser.parseDecimal(framed(text), 1, 1 + text.length(), precision, scale, new Decimal())
                .toBigDecimal();
    }

    private static boolean parseBool(String text) {
        return NumberParser.parseBool(framed(text), 1, 1 + text.length());
    }

    private static <T> T orNull(Supplier<T> parser, Class<? extends RuntimeException> refusal) {
        try {
            return parser.get();
        } catch (RuntimeException failure) {
            if (!refusal.isInstance(failure)) {
                throw failure;
            }
            return null;
        }
    }

    @Test
    void agreesWithBigDecimalOnAnyText() {
        Random random = new Random(1);
        for (int round = 0; round < 40_000; round++) {
            String text = randomNumeral(random);
            int precision = 1 + random.nextInt(38);
            int scale = random.nextInt(precision + 1);
            BigDecimal exact = orNull(() -> new BigDecimal(text.strip()), NumberFormatException.class);
            if (text.matches("(?i).*e[-+]?\\d{4}.*")) {
                continue; // Too large an exponent for BigDecimal.
            }
            BigDecimal scaled = exact == null
                    ? null
                    : orNull(() -> exact.setScale(scale, RoundingMode.UNNECESSARY), ArithmeticException.class);
            Double nearest = exact == null ? null : Double.parseDouble(text) + 0.0;

            assertThat(orNull(() -> parseLong(text), BadRecordException.class))
                    .as(text)
                    .isEqualTo(exact == null ? null : orNull(exact::longValueExact, ArithmeticException.class));
            assertThat(orNull(() -> parseDecimal(text, precision, scale), BadRecordException.class))
                    .as(text)
                    .isEqualTo(scaled == null || scaled.precision() > precision ? null : scaled);
            assertThat(orNull(() -> parseDouble(text), BadRecordException.class))
                    .as(text)
                    .isEqualTo(nearest == null || nearest.isInfinite() ? null : nearest);
        }
    }

    private static String randomNumeral(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(random.nextBoolean() ? 10 : 42), -4, 10)
                .forEach(digit -> text.append(Math.max(digit, 0)));
        for (int marks = random.nextInt(3); marks > 0; marks--) {
            text.insert(random.nextInt(text.length() + 1), "......eE-+ ,:/".charAt(random.nextInt(14)));
        }
        return (random.nextInt(3) == 0 ? "-" : "")
                + text
                + (random.nextInt(8) == 0 ? "e" + random.nextInt(-20, 20) : "");
    }

    @Test
    void roundsDoublesCorrectly() {
        Random random = new Random(2);
        for (int round = 0; round < 100_000; round++) {
            String text = (random.nextLong() >>> random.nextInt(4, 20)) + "e"
                    + (round % 2 == 0 ? random.nextInt(-345, 290) : random.nextInt(-3, 3));
            assertThat(parseDouble(text)).as(text).isEqualTo(Double.parseDouble(text));
        }
    }

    @Test
    void readsTheEndsOfEachRange() {
        assertThat(parseLong("-9223372036854775808")).isEqualTo(Long.MIN_VALUE);
        assertThat(parseLong("0e99999999999999999999")).isZero();
        assertThat(parseDouble("1.7976931348623157e308")).isEqualTo(Double.MAX_VALUE);
        assertThatThrownBy(() -> parseDouble("1.8e308")).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> parseLong("9223372036854775808")).hasMessageContaining("does not fit in a long");
        assertThatThrownBy(() -> parseDecimal("1e999999999", 38, 2)).hasMessageContaining("before the point");
        assertThatThrownBy(() -> parseDecimal("1e-999999999", 38, 2)).hasMessageContaining("never rounds");
        assertThatThrownBy(() -> NumberParser.parseInt(framed("2147483648"), 1, 11))
                .hasMessageContaining("use the type long");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mild|\"mild\" is not a double",
                "1,5|decimal_mark",
                "1,234.5|thousands_mark",
                "1.234,5|thousands_mark: \".\"",
                "1 234|thousands_mark",
                "NaN|nulls",
                "Infinity|nulls"
            })
    void suggestsTheWayOut(String text, String hint) {
        assertThatThrownBy(() -> parseDouble(text))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining(hint);
    }

    @Test
    void readsBooleansInAnyCase() {
        assertThat(List.of("true", "TRUE", " t ", "Yes", "y", "1")).allMatch(NumberParserTest::parseBool);
        assertThat(List.of("false", "False", "F", "NO", "n", "0")).noneMatch(NumberParserTest::parseBool);
        for (String text : List.of("", "2", "tru", "true\0", "\u0011", "truetruetrue")) {
            assertThatThrownBy(() -> parseBool(text)).hasMessageContaining("is not a bool");
        }
    }
}
