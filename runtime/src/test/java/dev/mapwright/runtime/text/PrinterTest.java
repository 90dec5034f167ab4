package dev.mapwright.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.math.BigDecimal;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrinterTest {
    private static String print(Consumer<ByteBuilder> printer) {
        ByteBuilder out = new ByteBuilder();
        printer.accept(out);
        return out.toString();
    }

    @Test
    void printsWholeNumbersAndDecimalsAsJavaDoes() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            long value = round == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
            Decimal decimal = new Decimal().set(value, random.nextInt(39));
            assertThat(print(out -> Printer.printLong(out, value))).isEqualTo(Long.toString(value));
            assertThat(print(out -> Printer.printDecimal(out, decimal))).isEqualTo(decimal.toString());
        }
    }

    @Test
    void printsTheShortestDigits() {
        Random random = new Random(2);
        for (int round = 0; round < 100_000; round++) {
            double value = round < 2090
                    ? Math.scalb(1.0, 1023 - round)
                    : round % 2 == 0
                            ? Double.longBitsToDouble(random.nextLong(0x7FF0000000000000L))
                            : random.nextInt() / Math.pow(10, random.nextInt(-15, 15));
            assertThat(new BigDecimal(print(out -> Printer.printDouble(out, value))))
                    .isEqualByComparingTo(BigDecimal.valueOf(value));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0",
                "2.0",
                "-0.5",
                "56586554400.73",
                "0.0000001",
                "9.9e-8",
                "100000000000000000000.0",
                "1e21",
                "2e23",
                "5e-324",
                "-1.7976931348623157e308"
            })
    void usesAnExponentOnlyAtTheExtremes(String text) {
        assertThat(print(out -> Printer.printDouble(out, Double.parseDouble(text))))
                .isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "string|[\"a\\\"b\\\\\\n\\u001f/é😀\",null,\"\"]",
                "int|[]",
                "long|[1,-2,null]",
                "double|[1.5,1e21]",
                "decimal(5,2)|[1.50]",
                "bool|[true,false]",
                "date|[\"2027-01-05\"]",
                "timestamp|[\"1969-12-31 23:59:59.25\"]",
                "bytes|[\"AP8=\",\"\"]",
                "list<int>|[[1,2],[],null,[null]]"
            })
    void listsReadBack(String type, String json) {
        assertThat(reprint(type, json)).isEqualTo(json);
    }

    @Test
    void readsListsWithSpacesAndEscapes() {
        assertThat(reprint("string", " [ \"\\ud83d\\ude00\\u00e9\" , 12 ] ")).isEqualTo("[\"😀é\",\"12\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1,2", "[1", "[1,]", "[1]x", "[1.5]", "[\"\\ud83d\"]", "[[1]]", "[\"1]"})
    void refusesBrokenLists(String json) {
        assertThatThrownBy(() -> reprint("int", json)).isInstanceOf(BadRecordException.class);
    }

    private static String reprint(String type, String json) {
        Utf8 text = Utf8.of(json);
        ValueList list = ListParser.parse(text.array(), 0, text.end(), FieldType.parse(type), new ValueList());
        return print(out -> Printer.printList(out, list));
    }

    @Test
    void nullsPrintNothing() {
        Schema schema = Schema.of(
                Column.of("a", FieldType.DATE), Column.of("b", FieldType.STRING), Column.of("c", FieldType.INT));
        Row row = new EncodedRow(schema)
                .moveTo(new RowEncoder(schema)
                        .begin()
                        .putNull()
                        .putNull()
                        .putInt(7)
                        .record());
        ByteBuilder out = new ByteBuilder();
        assertThat(IntStream.range(0, 3).mapToObj(field -> Printer.printField(out, row, field, schema.type(field))))
                .containsExactly(false, false, true);
        assertThat(out).hasToString("7");
        assertThat(new TextBuilder()
                        .begin()
                        .appendString(null)
                        .appendInt(false, 1)
                        .appendDate(true, 0)
                        .appendBool(true)
                        .text())
                .hasToString("1970-01-01true");
    }
}
