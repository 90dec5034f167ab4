package dev.mapwright.runtime.format.csv;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.input.file.InputFixture.randomText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvInputFormatTest {
    @TempDir
    Path folder;

    private final Random random = new Random(5);
    private final InputFixture input =
            new InputFixture(CsvInputFormat::new, field("id", "int"), field("note", "string"));

    private InputFixture on(String content) throws IOException {
        return input.on(folder.resolve("in.csv"), content);
    }

    /** Writes a file of awkward notes, and returns the rows that it holds. */
    private List<String> writeRandomRows(int count, int quotedOneIn) throws IOException {
        StringBuilder text = new StringBuilder("id,note\n");
        List<String> rows = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            boolean isQuoted = random.nextInt(quotedOneIn) == 0;
            String note = isQuoted
                    ? randomText(random, random.nextInt(6), "\n", "\"", ",", "\r\n", "1,a\n", "é", "#")
                    : "5" + (quotedOneIn < 5 ? randomText(random, random.nextInt(3), "\"", " nail") : "");
            text.append(id).append(',').append(isQuoted ? '"' + note.replace("\"", "\"\"") + '"' : note);
            text.append(random.nextBoolean() ? "\n" : "\r\n")
                    .append(random.nextInt(9 * quotedOneIn) == 0 ? "# a,\"comment\n" : "");
            rows.add(id + "|" + note);
        }
        on(text.toString()).with(CsvInputFormat.COMMENT, "#");
        return rows;
    }

    @Test
    void splitsExactlyAtEveryByte() throws Exception {
        // A small limit makes the search for a record's start look back only part of the way.
        input.with(CsvInputFormat.MAX_RECORD_LENGTH, 30L);
        for (int quotedOneIn : new int[] {1, 1, 2, 2, 3, 12, 1000}) {
            List<String> rows = writeRandomRows(30, quotedOneIn);
            assertThat(input.rowsAtEverySplit(3)).isEqualTo(rows);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 20_000, 100_000_000})
    void splitsLargeFilesExactly(int quotedOneIn) throws Exception {
        List<String> rows = writeRandomRows(60_000, quotedOneIn);
        assertThat(input.rows()).isEqualTo(rows);
        assertThat(input.with(CsvInputFormat.SPLIT_SIZE, 70_001L).rows()).isEqualTo(rows);
    }

    @Test
    void aLongQuotedFieldThatLooksLikeRowsIsOneField() throws Exception {
        String note = "2,b\n".repeat(100_000);
        on("id,note\n1,\"" + note + "\"\n3,c\n").with(CsvInputFormat.SPLIT_SIZE, 50_000L);
        assertThat(input.rows()).containsExactly("1|" + note, "3|c");
    }

    @Test
    void anUnclosedQuoteFailsTheFileInAnySplit() throws Exception {
        on("id,note\n1,a\n2,\"b\n" + "3,c\n".repeat(50_000));
        for (long size : new long[] {0, 30_000, 150_000}) {
            assertThatThrownBy(input.with(CsvInputFormat.SPLIT_SIZE, size)::rows)
                    .isInstanceOf(JobException.class)
                    .hasMessageContaining("in.csv, line 3: a quote is not closed");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFSales for March;;\r\n\r\n NOTE ;Other;Id\r\n\"a;b\";x;1\r\n;;\r\n",
                "sep=|\nid|note\n1|a;b",
                "\"id\"\t\"note\"\r1\t\"a;b\" \r\u001A",
                "\"Sales\" of March\nid,note,\n1,a;b,\n",
                "id,note\n\"1\",a;b,\"\",\n"
            })
    void readsFilesAsPeopleSaveThem(String content) throws Exception {
        assertThat(on(content).rowsAtEverySplit(3)).containsExactly("1|a;b");
    }

    @Test
    void aQuotedEmptyFieldMakesARow() throws Exception {
        assertThat(on("id,note\n,\n\"\",\n").rows()).containsExactly("<null>|");
        assertThat(input.blankRows()).isEqualTo(1);
        assertThat(on("").rows()).isEmpty();
    }

    @Test
    void refusesRowsOfTheWrongShape() throws Exception {
        assertThat(on("id,note,more\n1,\"a\"b,c\n2,b\n3,c,d,e\n").rowsAtEverySplit(2))
                .satisfiesExactly(
                        row -> assertThat(row).contains("line 2", "goes on after its closing quote"),
                        row -> assertThat(row).contains("line 3", "has 2 fields, but the header has 3"),
                        row -> assertThat(row).contains("line 4", "has 4 fields"));
    }

    @Test
    void takesAnotherQuoteSeparatorAndRecordSeparator() throws Exception {
        on("1::'a~~''b'~~2::\"~~").with(CsvInputFormat.HEADER, false).with(CsvInputFormat.QUOTE, "'");
        input.with(CsvInputFormat.SEPARATOR, "::").with(CsvInputFormat.RECORD_SEPARATOR, "~~");
        assertThat(input.rowsAtEverySplit(4)).containsExactly("1|a~~'b", "2|\"");
    }
}
