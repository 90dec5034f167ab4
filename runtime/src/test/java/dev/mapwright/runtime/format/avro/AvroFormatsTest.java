package dev.mapwright.runtime.format.avro;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.output.OutputFixture.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.output.EveryType;
import dev.mapwright.runtime.output.OutputFixture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.Conversions;
import org.apache.avro.Schema;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AvroFormatsTest {
    private static final String SCHEMA = """
            {"type": "record", "name": "Event", "fields": [
              {"name": "tags", "type": {"type": "map", "values": ["null", "string", "double"]}},
              {"name": "Event_ID", "type": "long"},
              {"name": "user", "type": [{"type": "record", "name": "User", "fields": [
                {"name": "boss", "type": ["null", "User"]}, {"name": "name", "type": "string"}]}, "null"]},
              {"name": "kind", "type": {"type": "enum", "name": "Kind", "symbols": ["IN", "OUT"]}},
              {"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}},
              {"name": "price", "type": {"type": "fixed", "name": "Price", "size": 2, "logicalType": "decimal", "precision": 4, "scale": 1}},
              {"name": "scores", "type": {"type": "array", "items": "float"}}]}""";

    private static final List<String> EVENTS = List.of("""
            {"tags": {"a": {"string": "x"}, "b": {"double": 1}}, "Event_ID": 1, "kind": "OUT", "at": -1, "price": "\\u00ff\\u00f1",
             "user": {"User": {"boss": {"User": {"boss": null, "name": "Bo"}}, "name": "Al"}}, "scores": [1.5, -0.0]}""", """
            {"tags": {}, "Event_ID": 2, "user": null, "kind": "IN", "at": 86400000, "price": "\\u0001\\u0000", "scores": []}""", """
            {"tags": {}, "Event_ID": 3, "user": null, "kind": "IN", "at": 9000000000000000000, "price": "ab", "scores": []}""");

    @TempDir
    Path folder;

    /** Writes with Avro's own writer, a block for each record. */
    private Path avroFile(String schemaText, String codec, List<String> records) throws IOException {
        Schema schema = new Schema.Parser().parse(schemaText);
        Path file = folder.resolve("in.avro");
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            writer.setCodec(CodecFactory.fromString(codec)).create(schema, file.toFile());
            for (String json : records) {
                writer.append(new GenericDatumReader<>(schema)
                        .read(null, DecoderFactory.get().jsonDecoder(schema, json)));
                writer.sync();
            }
        }
        return file;
    }

    private static InputFixture input(Path file, InputField... fields) {
        return new InputFixture(AvroInputFormat::new, fields).with(FileRowInputFormat.PATHS, List.of(file.toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "deflate", "snappy", "bzip2", "zstandard"})
    void readsAvrosFiles(String codec) throws Exception {
        List<String> rows = input(
                        avroFile(SCHEMA, codec, EVENTS),
                        field("eventid", "int"),
                        field("name", "string").from("user.name"),
                        field("boss", "string").from("user.boss.name"),
                        field("kind", "string"),
                        field("at", "timestamp"),
                        field("price", "decimal(6,2)"),
                        field("scores", "list<double>"))
                .rowsAtEverySplit(codec.equals("null") ? 12 : 0);
        assertThat(rows)
                .hasSize(3)
                .startsWith(
                        "1|Al|Bo|OUT|1969-12-31 23:59:59.999|-1.50|[1.5,0.0]",
                        "2|<null>|<null>|IN|1970-01-02 00:00:00|25.60|[]");
        assertThat(rows.get(2))
                .startsWith("bad: in.avro, record 1 of the block at byte")
                .endsWith("is not in the years 1 to 9999");
    }

    @Test
    void aFileOfBareValuesHasOneColumn() throws Exception {
        assertThat(input(avroFile("\"string\"", "null", List.of("\"a\"")), field("value", "string"))
                        .rows())
                .containsExactly("a");
    }

    @Test
    void refusesWrongFilesBeforeTheJobStarts() throws Exception {
        Path file = avroFile(SCHEMA, "null", EVENTS);
        assertThatThrownBy(input(file, field("nope", "int"))::splits)
                .hasMessageContaining("in.avro has no column \"nope\"; its columns are \"tags\", ");
        assertThatThrownBy(input(file, field("price", "decimal(9,0)"))::splits)
                .hasMessageEndingWith("declare it as decimal(4,1)");
        assertThatThrownBy(input(file, field("user", "string"))::splits).hasMessageContaining("from: user.NAME");
        assertThatThrownBy(input(file, field("tags", "string"))::splits)
                .hasMessageContaining("is map, which no field can hold");
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {5, 200, whole.length - 20, whole.length - 1}) {
            assertThatThrownBy(input(file, field("kind", "string")).on(file, Arrays.copyOf(whole, length))::splits)
                    .hasMessageContaining("in.avro is truncated");
        }
        assertThatThrownBy(input(file, field("kind", "string")).on(file, "a,b\n1,2\n")::splits)
                .hasMessageContaining("is not an Avro file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "gzip", "bzip2", "snappy", "zstd"})
    void avroReadsWhatIsWritten(String codec) throws Exception {
        List<List<Object>> rows = EveryType.rows(codec.equals("none") ? 3000 : 50);
        OutputFixture output = EveryType.output(new AvroOutputFormat()).compressed(codec);
        output.write(folder.resolve("a"), rows);
        output.write(folder.resolve("b"), rows);
        Path file = folder.resolve("a.avro");
        assertThat(Files.mismatch(file, folder.resolve("b.avro"))).isEqualTo(-1);
        List<String> expected = output.printed(rows);
        assertThat(output.reader(AvroInputFormat::new, file)
                        .with(FileRowInputFormat.SPLIT_SIZE, Files.size(file) / 5)
                        .rows())
                .isEqualTo(expected);

        GenericData model = new GenericData();
        model.addLogicalTypeConversion(new Conversions.DecimalConversion());
        model.addLogicalTypeConversion(new TimeConversions.DateConversion());
        model.addLogicalTypeConversion(new TimeConversions.TimestampMicrosConversion());
        List<List<Object>> read = new ArrayList<>();
        try (DataFileReader<GenericRecord> reader =
                new DataFileReader<>(file.toFile(), new GenericDatumReader<>(null, null, model))) {
            reader.forEach(record -> read.add(row(record.getSchema().getFields().stream()
                    .map(column -> plain(record.get(column.pos())))
                    .toArray())));
        }
        assertThat(output.printed(read)).isEqualTo(expected);
    }

    private static Object plain(Object value) {
        if (value instanceof ByteBuffer bytes) {
            return Arrays.copyOfRange(bytes.array(), bytes.arrayOffset(), bytes.arrayOffset() + bytes.limit());
        } else if (value instanceof Instant instant) {
            return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        } else if (value instanceof List<?> list) {
            return list.stream().map(AvroFormatsTest::plain).toList();
        }
        return value instanceof CharSequence text ? text.toString() : value;
    }

    @Test
    void namesThatAvroDoesNotAllowAreFoundAgain() throws Exception {
        OutputFixture output =
                new OutputFixture(new AvroOutputFormat(), "int a b", "int a_b", "int a.b", "int 名", "int 1st");
        output.write(folder.resolve("a"), List.of(row(1, 2, 3, 4, 5)));
        output.write(folder.resolve("empty"), List.of());
        assertThat(output.reader(AvroInputFormat::new, folder).rows()).containsExactly("1|2|3|4|5");
        try (DataFileReader<Object> reader =
                new DataFileReader<>(folder.resolve("empty.avro").toFile(), new GenericDatumReader<>())) {
            assertThat(reader.getSchema().getFields())
                    .map(Schema.Field::name)
                    .containsExactly("a_b_", "a_b", "a_b__", "_x540d", "_1st");
        }
        assertThatThrownBy(() -> output.compressed("lz4").write(folder.resolve("c"), List.of()))
                .hasMessageContaining("Avro has no lz4 codec");
    }
}
