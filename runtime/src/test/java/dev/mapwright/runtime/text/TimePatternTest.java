package dev.mapwright.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.time.LocalDate;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimePatternTest {
    private static String read(String pattern, String text) {
        Utf8 utf8 = Utf8.of(text);
        return new TextBuilder()
                .appendTimestamp(TimePattern.of(pattern).parseTimestamp(utf8.array(), 0, utf8.end()))
                .text()
                .toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dd/MMM/yyyy:HH:mm:ss Z",
                "M/d/yy h:mm a",
                "yyyyMMddHHmmss",
                "EEE, d MMMM yyyy",
                "EEEE yyyy年M月d日",
                "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                "yyyy-MM HXX",
                "MMM d H:m:s"
            })
    void theQuickPathAgreesWithJavaTime(String text) {
        TimePattern pattern = TimePattern.of(text);
        QuickPattern quick = QuickPattern.of(PatternToken.split(text));
        Random random = new Random(1);
        ByteBuilder out = new ByteBuilder();
        int accepted = 0;
        for (int round = 0; round < 2000; round++) {
            long micros = random.nextLong(Times.MIN_DATE * Times.MICROS_PER_DAY, Times.MAX_DATE * Times.MICROS_PER_DAY);
            pattern.format(out.clear(), micros);
            assertThat(out).hasToString(pattern.formatWithFormatter(micros));
            out.array()[random.nextInt(out.length() + 3)] = (byte) "0123456789-:a".charAt(random.nextInt(13));
            long parsed = quick.parse(out.array(), 0, out.length());
            if (Times.isInRange(parsed)) {
                assertThat(parsed)
                        .as("%s", out)
                        .isEqualTo(pattern.parseWithFormatter(out.array(), 0, out.length(), false));
                accepted++;
            }
        }
        assertThat(accepted).isGreaterThan(300);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "d/M/yy|1/2/69|1969-02-01 00:00:00",
                "d/M/yy|1/2/68|2068-02-01 00:00:00",
                "yyyy-MM|2027-03|2027-03-01 00:00:00",
                "HH:mm d yyyy|03:04 5 2024|2024-01-05 03:04:00",
                "yyyyDDD|2024060|2024-02-29 00:00:00",
                "YYYY-'W'ww|2021-W01|2021-01-04 00:00:00",
                "yyyy-MM-dd[ HH:mm]|2027-01-05|2027-01-05 00:00:00",
                "MMM ppd yyyy|jan  5 2027|2027-01-05 00:00:00",
                "yyyy-MM-dd HH VV|2027-07-01 12 Europe/Paris|2027-07-01 10:00:00",
                "yyyy-MM-dd HH:mm z|2018-07-10 12:00 BST|2018-07-10 11:00:00",
                "yyyy-MM-dd HH:mm z|2018-07-10 12:00 est|2018-07-10 17:00:00",
                "yyyy-MM-dd HH:mm z|2018-11-04 01:30 EDT|2018-11-04 05:30:00",
                "yyyy-MM-dd HH:mm z|2018-11-04 01:30 EST|2018-11-04 06:30:00",
                "yyyy-MM-dd HH:mmz|2018-01-10 12:00AEST|2018-01-10 02:00:00",
                "yyyy-MM-dd HH:mm z|2018-07-10 12:00 UTC|2018-07-10 12:00:00",
                "yyyy-MM-dd HH:mm z|2018-07-10 12:00 GMT+08:00|2018-07-10 04:00:00",
                "yyyy-MM-dd HH:mm z|2018-07-10 12:00 Australia/West|2018-07-10 04:00:00",
                "yyyy-MM-dd HH:mm zzzz|2018-07-10 12:00 Eastern Standard Time|2018-07-10 17:00:00",
                "EEE MMM dd HH:mm:ss z yyyy|Tue Jul 10 12:00:00 CET 2018|2018-07-10 11:00:00",
                "yyyy-MM-dd HH:mmXXX|2027-01-01 00:00-01:30|2027-01-01 01:30:00"
            })
    void reads(String pattern, String text, String expected) {
        assertThat(read(pattern, text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "yyyy-mm, `m` is the minute",
        "mm/dd/yy, `m` is the minute",
        "yyyy-mm-dd HH:mm, `m` is the minute",
        "yyyy-ww, write `Y`",
        "YYYY-MM-dd ww, write `y`",
        "HH:mm:SS, `S` is the fraction",
        "yyyy-MM-dd hh:mm, write `HH`",
        "HH:mm:ss.nnnnnn, `n` counts nanoseconds",
        "yyyy-MM-DD, `D` is the day of the year",
        "yyyy-MM-dd HH:MM, `M` is the month"
    })
    void refusesMistakenLetters(String pattern, String reason) {
        assertThatThrownBy(() -> TimePattern.of(pattern)).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "yyyy-MM-ddXXX, 2027-03-15+01:00, 2027-03-15",
        "yyyy-MM-dd[ HH:mm]XXX, 2027-03-15+01:00, 2027-03-15",
        "yyyy-MM-dd[ HH:mm]XXX, 2027-03-15 00:30+01:00, 2027-03-14"
    })
    void anOffsetMovesADateOnlyWithATime(String pattern, String text, LocalDate expected) {
        Utf8 utf8 = Utf8.of(text);
        assertThat(TimePattern.of(pattern).parseDate(utf8.array(), 0, utf8.end()))
                .isEqualTo(expected.toEpochDay());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "d/M/yyyy|31/4/2027|APRIL 31",
                "d/M/yyyy|1-4-2027|character 2",
                "hh:mm|03:00|`hh` needs `a`",
                "yyyy HH:mm v|2018 12:00 IST|does not settle an offset",
                "M/d/y|03/15/27|no century",
                "d MMMMM yyyy|15 J 2027|does not settle a month",
                "yyyy-MM-dd HH:mm VV|2027-03-14 02:30 America/New_York|skipped that time",
                "yyyy HH:mm z|2018 12:00 IST|does not settle an offset",
                "yyyy HH:mm z|2018 12:00 CST|does not settle an offset",
                "yyyy|0000|1 to 9999"
            })
    void refusesTexts(String pattern, String text, String reason) {
        assertThatThrownBy(() -> read(pattern, text))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "YYYY-MM-dd|write `y`",
                "%Y-%m|strftime",
                "yyyyTHH|`T` has no meaning",
                "yyyy'T|not closed",
                "ddd|`ddd`",
                "yyyy]|`]`"
            })
    void refusesPatterns(String pattern, String reason) {
        assertThatThrownBy(() -> TimePattern.of(pattern))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }
}
