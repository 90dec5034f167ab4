package dev.mapwright.runtime.format.parquet;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.output.OutputFixture.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.output.EveryType;
import dev.mapwright.runtime.output.OutputFixture;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetFormatsTest {
    private static Connection duckDb;

    @TempDir
    Path folder;

    @BeforeAll
    static void connect() throws SQLException {
        duckDb = DriverManager.getConnection("jdbc:duckdb:");
    }

    @AfterAll
    static void disconnect() throws SQLException {
        duckDb.close();
    }

    private Path duckDbFile(String query, String options) throws SQLException {
        Path file = folder.resolve("in.parquet");
        try (Statement statement = duckDb.createStatement()) {
            statement.execute("copy (" + query + ") to '" + file + "' (format parquet" + options + ")");
        }
        return file;
    }

    private static InputFixture input(Path file, InputField... fields) {
        return new InputFixture(ParquetInputFormat::new, fields)
                .with(FileRowInputFormat.PATHS, List.of(file.toString()));
    }

    @ParameterizedTest
    @CsvSource({"none,uncompressed,V1", "snappy,snappy,V2", "gzip,gzip,V1", "lz4,lz4_raw,V2", "zstd,zstd,V1"})
    void everyTypeSurvivesATripThroughDuckDb(String ours, String theirs, String version) throws Exception {
        List<List<Object>> rows = EveryType.rows(5000);
        OutputFixture output = EveryType.output(new ParquetOutputFormat()).compressed(ours);
        // So small a share of the heap makes many pages and row groups.
        output.configuration()
                .setLong(
                        "mapreduce.local.map.tasks.maximum",
                        Runtime.getRuntime().maxMemory() >> 20);
        output.write(folder.resolve("out"), rows);
        List<String> expected = output.printed(rows);
        Path written = folder.resolve("out.parquet");
        Path copy = duckDbFile(
                "from '" + written + "'",
                ", row_group_size 2048, compression " + theirs + ", parquet_version " + version);
        for (Path file : List.of(written, copy)) {
            assertThat(output.reader(ParquetInputFormat::new, file)
                            .with(FileRowInputFormat.SPLIT_SIZE, Files.size(file) / 7)
                            .rows())
                    .isEqualTo(expected);
        }
    }

    @Test
    void duckDbSeesTheTypesAndValues() throws Exception {
        OutputFixture output = new OutputFixture(
                new ParquetOutputFormat(), "decimal(30,2) a b", "date 日", "timestamp t", "list<int> xs");
        output.write(
                folder.resolve("a"),
                List.of(row(
                        new BigDecimal("-1.50"),
                        LocalDate.of(1, 1, 1),
                        LocalDateTime.of(1970, 1, 1, 0, 1),
                        row(1, null))));
        output.write(folder.resolve("empty"), List.of());
        try (Statement statement = duckDb.createStatement();
                ResultSet result = statement.executeQuery(
                        "select concat_ws('|', typeof(\"a b\"), \"a b\", 日, epoch_ms(t), xs::varchar) from '" + folder
                                + "/[ae]*.parquet'")) {
            assertThat(result.next()).isTrue();
            assertThat(result.getString(1)).isEqualTo("DECIMAL(30,2)|-1.50|0001-01-01|60000|[1, NULL]");
        }
        assertThat(output.reader(ParquetInputFormat::new, folder).rows()).hasSize(1);
    }

    @Test
    void readsDuckDbsOtherTypes() throws Exception {
        Path file = duckDbFile("""
                select 4000000000::uinteger u32, 18446744073709551615::ubigint u64, -3::tinyint "Tiny Int", 1.5::float f,
                  '00112233-4455-6677-8899-aabbccddeeff'::uuid id, 'b'::enum('a', 'b') e, '2004-03-10 18:00:00.123'::timestamp_ms ms,
                  '1969-12-31 23:59:59.000001'::timestamp_ns ns, {'inner': {'x': 7}, 'y': [1]} s, date '2004-03-10' d""", "");
        assertThat(input(
                                file,
                                field("u32", "long"),
                                field("u64", "decimal(20,0)"),
                                field("tiny_int", "int"),
                                field("f", "double"),
                                field("id", "string"),
                                field("e", "string"),
                                field("ms", "timestamp"),
                                field("ns", "timestamp"),
                                field("x", "long").from("s.inner.x"),
                                field("y", "list<long>").from("s.y"),
                                field("d", "timestamp"))
                        .rows())
                .containsExactly(
                        "4000000000|18446744073709551615|-3|1.5|00112233-4455-6677-8899-aabbccddeeff|b|2004-03-10 18:00:00.123"
                                + "|1969-12-31 23:59:59.000001|7|[1]|2004-03-10 00:00:00");
    }

    @Test
    void aBadValueHarmsOnlyItsRowAndOnlyIfUsed() throws Exception {
        Path file =
                duckDbFile("from (values (1, '1970-01-01 00:00:00.000000001'::timestamp_ns), (2, null)) t(id, ns)", "");
        assertThat(input(file, field("id", "int"), field("ns", "timestamp")).rowsAtEverySplit(9))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .startsWith("bad: in.parquet, record 1, ns: the time has 1 nanoseconds more"),
                        second -> assertThat(second).isEqualTo("2|<null>"));
        assertThat(input(file, field("ns", "long")).rows()).containsExactly("1", "<null>");
        assertThat(input(file, field("ns", "timestamp").unused()).rows()).containsExactly("", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PARQUET_1_0", "PARQUET_2_0"})
    void readsOlderListsAndTimestampsAndBothKindsOfPage(WriterVersion version) throws Exception {
        MessageType schema = MessageTypeParser.parseMessageType("""
                message m { repeated binary bare (UTF8); optional group two (LIST) { repeated int32 array; }
                  required int96 t; required binary price (DECIMAL(5,2)); optional boolean even; }""");
        Path file = folder.resolve("in.parquet");
        List<String> expected = new ArrayList<>();
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withWriterVersion(version)
                .withPageSize(200)
                .withDictionaryPageSize(200)
                .build()) {
            for (int index = 0; index < 500; index++) {
                Group row = new SimpleGroup(schema)
                        .append("t", new NanoTime(2_440_589, 1000))
                        .append("price", "\1\0")
                        .append("even", index % 2 == 0);
                if (index % 2 == 0) {
                    row.append("bare", "w" + index)
                            .append("bare", "")
                            .addGroup("two")
                            .append("array", index);
                }
                writer.write(row);
                expected.add((index % 2 == 0 ? "[\"w" + index + "\",\"\"]|[" + index + "]|true" : "[]|<null>|false")
                        + "|1970-01-02 00:00:00.000001|2.56");
            }
        }
        assertThat(input(
                                file,
                                field("bare", "list<string>"),
                                field("two", "list<int>"),
                                field("even", "bool"),
                                field("t", "timestamp"),
                                field("price", "decimal(5,2)"))
                        .rows())
                .isEqualTo(expected);
    }

    @Test
    void refusesWrongFilesBeforeTheJobStarts() throws Exception {
        new OutputFixture(new ParquetOutputFormat(), "int id").write(folder.resolve("a"), List.of(row(1)));
        Path file = duckDbFile("select 'x' id, map {1: 2} m, 1 a_b, 2 \"a-b\"", "");
        assertThatThrownBy(input(folder, field("id", "long"))::splits)
                .hasMessageEndingWith(
                        "in.parquet: the column \"id\" is string, but the field id is declared as long; declare it as string");
        assertThatThrownBy(input(file, field("m", "string"))::splits)
                .hasMessageContaining("is map, which no field can hold");
        assertThatThrownBy(input(file, field("ab", "int"))::splits).hasMessageContaining("several columns for \"ab\"");
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {4, 9, whole.length - 1}) {
            assertThatThrownBy(input(file, field("id", "string")).on(file, Arrays.copyOf(whole, length))::splits)
                    .hasMessageContaining("in.parquet is truncated");
        }
        assertThatThrownBy(input(duckDbFile("select 1 id", ", compression brotli"), field("id", "int"))::splits)
                .hasMessageContaining("compressed with BROTLI");
    }

    @Test
    void aDamagedPageFailsTheJob() throws Exception {
        OutputFixture output = new OutputFixture(new ParquetOutputFormat(), "long id");
        output.write(
                folder.resolve("a"),
                LongStream.range(0, 1000).mapToObj(OutputFixture::row).toList());
        Path file = folder.resolve("a.parquet");
        byte[] content = Files.readAllBytes(file);
        content[200] ^= 1;
        assertThatThrownBy(input(file, field("id", "long")).on(file, content)::rows)
                .hasMessageContaining("fails its checksum");
    }
}
