package dev.mapwright.runtime.format.delimited;

import static dev.mapwright.runtime.format.delimited.DelimitedInputFormat.HEADER;
import static dev.mapwright.runtime.format.delimited.DelimitedInputFormat.SEPARATOR;
import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.input.file.InputFixture.randomText;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.file.InputFixture;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedInputFormatTest {
    @TempDir
    Path folder;

    private InputFixture input(String content, InputField... fields) throws IOException {
        return new InputFixture(DelimitedInputFormat::new, fields)
                .with(SEPARATOR, "|")
                .on(folder.resolve("in"), content);
    }

    @ParameterizedTest
    @ValueSource(strings = {"|", "\t", "::", "，"})
    void cutsRowsOfAnyWidth(String separator) throws Exception {
        Random random = new Random(4);
        List<List<String>> rows = Stream.generate(() -> Stream.generate(
                                () -> "v" + randomText(random, random.nextInt(50), "a", "é", " "))
                        .limit(4)
                        .toList())
                .limit(3000)
                .toList();
        String text = rows.stream()
                .map(row -> String.join(separator, row) + separator.repeat(random.nextInt(3)))
                .collect(joining("\n"));
        InputFixture input = input(
                text,
                field("a", "string"),
                field("b", "int").unused(),
                field("c", "string"),
                field("d", "int").unused());
        assertThat(input.with(SEPARATOR, separator).rows())
                .isEqualTo(
                        rows.stream().map(row -> row.get(0) + "|" + row.get(2)).toList());
    }

    @Test
    void countsFieldsAndBlankRows() throws Exception {
        InputFixture input =
                input("a|1\n\n | |\nb\nc|2|x\nd|3|| \ne|\nf|x\n\u001A", field("s", "string"), field("n", "int"));
        assertThat(input.rowsAtEverySplit(8))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("a|1"),
                        row -> assertThat(row).startsWith("bad: in, line 4: \"b\" has 1 field, but the input needs 2"),
                        row -> assertThat(row).contains("line 5", "has 3 fields", "extra_fields: ignore"),
                        row -> assertThat(row).isEqualTo("d|3"),
                        row -> assertThat(row).isEqualTo("e|<null>"),
                        row -> assertThat(row).startsWith("bad: in, line 8, n: \"x\""));
        assertThat(input.blankRows()).isEqualTo(3);
        assertThat(input.with(DelimitedInputFormat.EXTRA_FIELDS, "ignore").rows())
                .contains("c|2");
    }

    @Test
    void choosesFieldsByPlaceBetweenRunsOfBlanks() throws Exception {
        InputFixture input = input(
                "  a \t b  3 rest\n \nc d 4",
                field("n", "int").at(3),
                field("s", "string").at(1));
        assertThat(input.with(SEPARATOR, "whitespace").rowsAtEverySplit(4)).containsExactly("3|a", "4|c");
    }

    @Test
    void readsEveryTypeAndNulls() throws Exception {
        InputFixture input = input(
                "NA| 12.0 |1.5|2.50|TRUE|1.3.2027|03/04/2004 10:00|aGk=|[1,null]\n| NA |-99|||||| \nx||||||||",
                field("s", "string"),
                field("l", "long"),
                field("d", "double").nulls("-99"),
                field("m", "decimal(4,2)"),
                field("b", "bool"),
                field("day", "date"),
                field("t", "timestamp").pattern("dd/MM/yyyy HH:mm"),
                field("y", "bytes"),
                field("xs", "list<int>"));
        assertThat(input.with(DelimitedInputFormat.NULLS, List.of("NA")).rows())
                .containsExactly(
                        "<null>|12|1.5|2.50|true|2027-03-01|2004-04-03 10:00:00|aGk=|[1,null]",
                        "|<null>".repeat(8),
                        "x" + "|<null>".repeat(8));
    }

    @Test
    void readsLocalMarksOnlyInTheirPlaces() throws Exception {
        InputFixture input = input(
                        "1.234,5\n-1.234.567\n ,5\n1234\n1.5\n12.34,5\n1234.567\n0.123\n1,234.5\n1,2,3\n.123\n1.234.",
                        field("n", "double"))
                .with(DelimitedInputFormat.DECIMAL_MARK, ",")
                .with(DelimitedInputFormat.THOUSANDS_MARK, ".");
        List<String> rows = input.rows();
        assertThat(rows).hasSize(12).startsWith("1234.5", "-1234567.0", "0.5", "1234.0");
        assertThat(rows.subList(4, 12)).allMatch(row -> row.contains("is not a number with decimal_mark"));
    }

    @Test
    void aSecondByteIsNoSeparator() throws Exception {
        InputFixture input =
                input("", field("s", "string"), field("n", "int")).with(DelimitedInputFormat.ENCODING, "GBK");
        assertThat(input.on(folder.resolve("in"), "東|1\n東東|2\n".getBytes(Charset.forName("GBK")))
                        .rowsAtEverySplit(4))
                .containsExactly("東|1", "東東|2");
    }

    @Test
    void findsColumnsByNameInEachFile() throws Exception {
        Files.writeString(folder.resolve("other"), "n|unit-price\n3|4\n");
        InputFixture input = input(
                "Title\n\n Unit Price |x|N|\n2|y|1\n", field("count", "int").from("n"), field("unit_price", "int"));
        input.with(HEADER, true).with(DelimitedInputFormat.PATHS, List.of(folder.toString()));
        assertThat(input.rowsAtEverySplit(6)).containsExactly("1|2", "3|4");
    }

    @Test
    void refusesAWrongHeaderBeforeTheJob() {
        Map.of(
                        "a|c\n",
                        "has no column \"b\" in its first 20 rows; the columns found are \"a\", \"c\"",
                        "a;b\n",
                        "it has them all with separator: \";\"",
                        "\"a\"|\"b\"\n",
                        "they are in quotes, which format: csv takes off",
                        "a|b|B\n",
                        "has two columns for \"b\": 2 and 3")
                .forEach((content, message) -> assertThatThrownBy(
                                () -> input(content, field("a", "int"), field("b", "int"))
                                        .with(HEADER, true)
                                        .splits())
                        .isInstanceOf(JobException.class)
                        .hasMessageContaining(message));
    }
}
