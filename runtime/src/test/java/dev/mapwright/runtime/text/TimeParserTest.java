package dev.mapwright.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeParserTest {
    private static String reprint(String text) {
        Utf8 utf8 = Utf8.of(text);
        return new TextBuilder()
                .appendTimestamp(TimeParser.parseTimestamp(utf8.array(), 0, utf8.end()))
                .text()
                .toString();
    }

    @Test
    void datesAgreeWithJavaTime() {
        ByteBuilder out = new ByteBuilder();
        for (int date = Times.MIN_DATE; date <= Times.MAX_DATE; date += Math.abs(date) < 2000 ? 1 : 53) {
            Printer.printDate(out.clear(), date);
            assertThat(out).hasToString(LocalDate.ofEpochDay(date).toString());
            assertThat(TimeParser.parseDate(out.array(), 0, out.length())).isEqualTo(date);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2027-03-01|2027-03-01 00:00:00", "2027/3/1 15:03|2027-03-01 15:03:00", "1.3.2027|2027-03-01 00:00:00",
                "5 Jan 2027|2027-01-05 00:00:00", "5-JAN-2027|2027-01-05 00:00:00",
                        "september 5, 2027 12:30 am|2027-09-05 00:30:00",
                "Jan 5, 2027, 3 PM|2027-01-05 15:00:00", "2024-02-29T01:02:03.120Z|2024-02-29 01:02:03.12",
                        "2027-01-01 00:00:00+05:30|2026-12-31 18:30:00",
                "2027-01-01T00:00:00 -0800|2027-01-01 08:00:00",
                        "1969-12-31 23:59:59.999999000 UTC|1969-12-31 23:59:59.999999"
            })
    void readsTheStandardForms(String text, String expected) {
        assertThat(reprint(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "03/04/2004|`pattern: d/M/yyyy` or `pattern: M/d/yyyy`",
                "13/04/2004|give `pattern: d/M/yyyy`",
                "4/13/04 1:00 PM|`pattern: M/d/yy h:mm a`",
                "20270301|`pattern: yyyyMMdd`",
                "10/Oct/2000:13:55:36 -0700|d/MMM/yyyy:H:mm:ss Z",
                "2027-02-29|no such day",
                "0000-01-01|1 to 9999",
                "9999-12-31 23:00-02|1 to 9999",
                "2027-01-01 24:00:00|no such time",
                "2027-01-01 00:00:00.0000001|never rounds",
                "2027-01-01 00:00:00.|expected a form",
                "5 Janx 2027|expected a form",
                "2027-03-011|expected a form"
            })
    void refusesTheRest(String text, String hint) {
        assertThatThrownBy(() -> reprint(text))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining(hint);
    }

    @Test
    void aDateMayOnlyHaveMidnight() {
        assertThat(TimeParser.parseDate(Utf8.of("1970-01-02 00:00").array(), 0, 16))
                .isEqualTo(1);
        assertThatThrownBy(
                        () -> TimeParser.parseDate(Utf8.of("1970-01-02 00:01").array(), 0, 16))
                .hasMessageContaining("time of day");
    }
}
