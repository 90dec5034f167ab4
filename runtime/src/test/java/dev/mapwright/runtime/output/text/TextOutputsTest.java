package dev.mapwright.runtime.output.text;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.input.file.InputFixture.randomText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.format.csv.CsvInputFormat;
import dev.mapwright.runtime.format.csv.CsvOutputFormat;
import dev.mapwright.runtime.format.jsonl.JsonLinesInputFormat;
import dev.mapwright.runtime.format.jsonl.JsonLinesOutputFormat;
import dev.mapwright.runtime.format.textoutput.TextOutputFormat;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextOutputsTest {
    @TempDir
    Path folder;

    private final Configuration configuration = new Configuration();
    private int files;

    @BeforeEach
    void declareTwoStrings() {
        declare("string", "string");
    }

    private void declare(String first, String second) {
        RowOutputFormat.setSchema(
                configuration,
                Schema.of(Column.of("a", FieldType.parse(first)), Column.of("b", FieldType.parse(second))));
    }

    private Path write(FileRowOutputFormat format, String... values) throws Exception {
        Path file = folder.resolve("part-" + files++);
        TaskAttemptContext context = new TaskAttemptContextImpl(configuration, new TaskAttemptID());
        RowWriter row = format.rowWriter(configuration);
        RecordWriter<NullWritable, Bytes> writer = format.open(context, InputFiles.parse(file.toString()));
        try {
            for (int index = 0; index < values.length; index += 2) {
                writer.write(
                        NullWritable.get(),
                        row.begin()
                                .putString(text(values[index]))
                                .putString(text(values[index + 1]))
                                .record());
            }
        } finally {
            writer.close(context);
        }
        return file;
    }

    private static Utf8 text(String value) {
        return value == null ? null : Utf8.of(value);
    }

    @Test
    void textHasAHeaderNullsAnEncodingAndCompression() throws Exception {
        TextOutputFormat.HEADER.set(configuration, true);
        TextOutputFormat.NULL_TEXT.set(configuration, "\\N");
        TextOutputFormat.ENCODING.set(configuration, "UTF-16");
        TextOutputFormat.COMPRESSION.set(configuration, "gzip");
        String large = "é\t".repeat(50_000);
        Path file = Path.of(write(new TextOutputFormat(), null, large, "x", "y") + ".gz");
        try (InputStream in = Codec.GZIP.decompress(Files.newInputStream(file), "part")) {
            assertThat(in.readAllBytes())
                    .isEqualTo(("a\tb\n\\N\t" + large + "\nx\ty\n").getBytes(StandardCharsets.UTF_16));
        }
    }

    @Test
    void textRefusesWhatWouldNotReadBack() throws Exception {
        TextOutputFormat.SEPARATOR.set(configuration, "::");
        TextOutputFormat.ENCODING.set(configuration, "Shift_JIS");
        assertThat(write(new TextOutputFormat(), ":a:b", "::")).hasContent(":a:b::::");
        Map.of("a:", "separator", "a::b", "separator", "a\rb", "line break", "😀", "encoding", "¥", "encoding")
                .forEach((value, reason) -> assertThatThrownBy(() -> write(new TextOutputFormat(), value, ""))
                        .hasMessageContaining(reason)
                        .hasFieldOrPropertyWithValue("field", "a"));
    }

    @Test
    void aPrintedValueCanHoldTheSeparator() throws Exception {
        declare("date", "int");
        TextOutputFormat.SEPARATOR.set(configuration, "-");
        assertThatThrownBy(() ->
                        new TextOutputFormat().rowWriter(configuration).begin().putDate(0))
                .hasMessageContaining("1970-01-01");
        assertThat(string(new CsvOutputFormat()
                        .rowWriter(configuration)
                        .begin()
                        .putDate(0)
                        .putInt(1)))
                .isEqualTo("\"1970-01-01\"-1\n");
    }

    @Test
    void csvQuotesOnlyWhereNeeded() throws Exception {
        assertThat(Files.readString(
                        write(new CsvOutputFormat(), "=1", " b ", "5\"", "x,y", null, "", "", "z", " ", null)))
                .isEqualTo("a,b\n=1, b \n\"5\"\"\",\"x,y\"\n\"\",\n,z\n\" \",\n");
    }

    @Test
    void csvForExcelStartsNoFormula() throws Exception {
        CsvOutputFormat.EXCEL.set(configuration, true);
        assertThat(Files.readString(write(new CsvOutputFormat(), "=A1,2", " @x", "a-b", "\tc")))
                .isEqualTo("\uFEFFa,b\r\n\"'=A1,2\",' @x\r\na-b,'\tc\r\n");
        declare("int", "int");
        assertThat(string(new CsvOutputFormat()
                        .rowWriter(configuration)
                        .begin()
                        .putInt(-1)
                        .putNull()))
                .isEqualTo("-1,\r\n");
    }

    @Test
    void jsonKeepsTypes() {
        declare("date", "decimal(4,2)");
        RowWriter row = new JsonLinesOutputFormat().rowWriter(configuration);
        assertThat(string(row.begin().putDate(0).putDecimal(Decimal.of("1.50"))))
                .isEqualTo("{\"a\":\"1970-01-01\",\"b\":1.50}\n");
        assertThat(string(row.begin().putNull().putNull())).isEqualTo("{\"a\":null,\"b\":null}\n");
    }

    private static String string(RowWriter row) {
        return new String(row.record().toArray(), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json"})
    void duckDbReadsOursAndWeReadItsOwn(String format) throws Exception {
        Random random = new Random(6);
        String[] values = Stream.generate(() -> randomText(
                        random, 1 + random.nextInt(5), "\n", "\r\n", "\"", ",", "\\", "\t", "é😀", "a", "\u0001"))
                .limit(600)
                .toArray(String[]::new);
        List<String> rows = IntStream.range(0, 300)
                .mapToObj(row -> values[2 * row] + "|" + values[2 * row + 1])
                .toList();
        boolean isCsv = format.equals("csv");
        Path ours = write(isCsv ? new CsvOutputFormat() : new JsonLinesOutputFormat(), values);
        Path theirs = folder.resolve("theirs");
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "create table t as from read_" + format + "('" + ours + "', columns = {a: 'varchar', b: 'varchar'}"
                            + (isCsv ? ", header = true, auto_detect = false)" : ")"));
            List<String> read = new ArrayList<>();
            try (ResultSet result = statement.executeQuery("select a || '|' || b from t")) {
                while (result.next()) {
                    read.add(result.getString(1));
                }
            }
            assertThat(read).isEqualTo(rows);
            statement.execute("copy t to '" + theirs + "' (format " + format + ")");
        }
        InputFixture input = new InputFixture(
                isCsv ? CsvInputFormat::new : JsonLinesInputFormat::new, field("a", "string"), field("b", "string"));
        assertThat(input.with(FileRowInputFormat.PATHS, List.of(theirs.toString()))
                        .rows())
                .isEqualTo(rows);
    }
}
