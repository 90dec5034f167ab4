package dev.mapwright.runtime.format.sequence;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.output.OutputFixture.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.output.OutputFixture;
import dev.mapwright.runtime.value.BadRecordException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceFormatsTest {
    private static final Configuration HADOOP = new Configuration();

    @TempDir
    Path folder;

    /** Writes with Hadoop's own writer, with a sync marker after every other record. */
    private Path hadoopFile(CompressionType type, Codec codec, List<? extends Writable> values) throws Exception {
        Path file = folder.resolve("in.seq");
        try (SequenceFile.Writer writer = SequenceFile.createWriter(
                HADOOP,
                SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(file.toUri())),
                SequenceFile.Writer.keyClass(IntWritable.class),
                SequenceFile.Writer.valueClass(values.get(0).getClass()),
                SequenceFile.Writer.metadata(
                        new SequenceFile.Metadata(new TreeMap<>(Map.of(new Text("by"), new Text("test"))))),
                SequenceFile.Writer.compression(type, (CompressionCodec)
                        ReflectionUtils.newInstance(Class.forName(codec.hadoopClassName()), HADOOP)))) {
            for (int index = 0; index < values.size(); index++) {
                writer.append(new IntWritable(index), values.get(index));
                if (index % 2 == 1) {
                    writer.sync();
                }
            }
        }
        return file;
    }

    private static InputFixture input(Path file, String valueType) {
        return new InputFixture(SequenceInputFormat::new, field("k", "int"), field("v", valueType))
                .with(FileRowInputFormat.PATHS, List.of(file.toString()));
    }

    private String read(Writable value, String type) throws Exception {
        return input(hadoopFile(CompressionType.NONE, Codec.DEFLATE, List.of(value)), type)
                .rows()
                .get(0);
    }

    @Test
    void readsEveryStandardWritable() throws Exception {
        assertThat(read(new Text("é".repeat(200)), "string")).isEqualTo("0|" + "é".repeat(200));
        assertThat(read(new BytesWritable("abc".getBytes(UTF_8)), "string")).isEqualTo("0|abc");
        assertThat(read(MD5Hash.digest(""), "string")).isEqualTo("0|d41d8cd98f00b204e9800998ecf8427e");
        assertThat(read(new BooleanWritable(true), "bool")).isEqualTo("0|true");
        assertThat(read(new ByteWritable((byte) -3), "int")).isEqualTo("0|-3");
        assertThat(read(new ShortWritable((short) -300), "decimal(5,2)")).isEqualTo("0|-300.00");
        assertThat(read(new IntWritable(-7), "double")).isEqualTo("0|-7.0");
        assertThat(read(new LongWritable(Long.MIN_VALUE), "long")).isEqualTo("0|" + Long.MIN_VALUE);
        assertThat(read(new VIntWritable(-70_000), "int")).isEqualTo("0|-70000");
        assertThat(read(new VLongWritable(Long.MAX_VALUE), "long")).isEqualTo("0|" + Long.MAX_VALUE);
        assertThat(read(new FloatWritable(1.5f), "double")).isEqualTo("0|1.5");
        assertThat(read(new DoubleWritable(-0.0), "double")).isEqualTo("0|0.0");
        assertThat(read(NullWritable.get(), "date")).isEqualTo("0|<null>");
    }

    @Test
    void aValueThatWouldChangeIsABadRecord() throws Exception {
        assertThat(read(new LongWritable(1L << 40), "int"))
                .startsWith("bad: in.seq, record at byte ")
                .contains("v: 1099511627776 does not fit");
        assertThat(read(new LongWritable((1L << 53) + 1), "double")).contains("would be rounded");
        assertThat(read(new IntWritable(1000), "decimal(5,2)")).contains("does not fit in decimal(5,2)");
        assertThat(read(new DoubleWritable(Double.NaN), "double")).contains("NaN is not a finite number");
        assertThat(read(new Text(new byte[] {'a', -1}), "string")).contains("not valid UTF-8 at its byte 2");
    }

    @ParameterizedTest
    @CsvSource({
        "NONE,DEFLATE",
        "RECORD,DEFLATE",
        "BLOCK,DEFLATE",
        "RECORD,GZIP",
        "BLOCK,GZIP",
        "RECORD,SNAPPY",
        "BLOCK,SNAPPY",
        "RECORD,LZ4",
        "BLOCK,LZ4",
        "BLOCK,BZIP2"
    })
    void readsHadoopsFiles(CompressionType type, Codec codec) throws Exception {
        Path file = hadoopFile(
                type, codec, Stream.of("a", "", "ccc", "d", "e").map(Text::new).toList());
        assertThat(input(file, "string").rowsAtEverySplit(codec == Codec.DEFLATE ? 40 : 0))
                .containsExactly("0|a", "1|", "2|ccc", "3|d", "4|e");
        hadoopFile(type, codec, List.of(NullWritable.get()));
        assertThat(input(file, "string").rows()).containsExactly("0|<null>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NONE", "RECORD", "BLOCK"})
    void aFileCutInsideARecordFails(CompressionType type) throws Exception {
        Path file = hadoopFile(
                type, Codec.DEFLATE, Stream.of("a", "b", "c").map(Text::new).toList());
        byte[] whole = Files.readAllBytes(file);
        for (int lost = 1; lost < 14; lost++) {
            InputFixture cut = input(file, "string").on(file, Arrays.copyOf(whole, whole.length - lost));
            assertThatThrownBy(cut::splits).hasMessageContaining("in.seq is truncated");
        }
    }

    @Test
    void refusesWrongFilesBeforeTheJobStarts() throws Exception {
        Path file = hadoopFile(CompressionType.NONE, Codec.DEFLATE, List.of(new Text("1")));
        assertThatThrownBy(input(file, "long")::splits)
                .hasMessageEndingWith(
                        "in.seq: the value is Text, but the field v is declared as long; declare it as string");
        assertThatThrownBy(input(file, "long").on(file, "")::splits).hasMessageContaining("in.seq is empty (0 bytes)");
        assertThatThrownBy(input(file, "long").on(file, "a\tb\n")::splits)
                .hasMessageContaining("in.seq is not a SequenceFile");
        hadoopFile(CompressionType.NONE, Codec.DEFLATE, List.of(new org.apache.hadoop.io.MapWritable()));
        assertThatThrownBy(input(file, "long")::splits).hasMessageContaining("MapWritable\", which is not one of");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "gzip", "bzip2", "deflate", "snappy", "lz4", "zstd"})
    void hadoopReadsWhatIsWritten(String codec) throws Exception {
        List<List<Object>> rows = IntStream.range(0, 3000)
                .mapToObj(index -> row(index, "é" + "x".repeat(index % 300)))
                .toList();
        OutputFixture output = new OutputFixture(new SequenceOutputFormat(), "int k", "string v").compressed(codec);
        Path file = folder.resolve("first");
        output.write(file, rows);
        output.write(folder.resolve("second"), rows);
        assertThat(Files.mismatch(file, folder.resolve("second"))).isEqualTo(-1);
        assertThat(input(file, "string")
                        .with(FileRowInputFormat.SPLIT_SIZE, Files.size(file) / 7)
                        .rows())
                .isEqualTo(output.printed(rows));
        if (codec.equals("zstd")) {
            return; // Hadoop reads it only with its native library.
        }
        List<List<Object>> read = new ArrayList<>();
        try (SequenceFile.Reader reader = new SequenceFile.Reader(
                HADOOP, SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(file.toUri())))) {
            IntWritable key = new IntWritable();
            Text value = new Text();
            while (reader.next(key, value)) {
                read.add(row(key.get(), value.toString()));
            }
        }
        assertThat(read).isEqualTo(rows);
    }

    @Test
    void writesEveryTypeButNoNull() throws Exception {
        OutputFixture numbers = new OutputFixture(new SequenceOutputFormat(), "long k", "double v");
        numbers.write(folder.resolve("a"), List.of(row(-5L, 2.5)));
        assertThat(numbers.reader(SequenceInputFormat::new, folder.resolve("a")).rows())
                .containsExactly("-5|2.5");
        OutputFixture others = new OutputFixture(new SequenceOutputFormat(), "bool k", "bytes v");
        List<List<Object>> rows = List.of(row(true, new byte[] {0, -1}), row(false, new byte[0]));
        others.write(folder.resolve("b"), rows);
        assertThat(others.reader(SequenceInputFormat::new, folder.resolve("b")).rows())
                .isEqualTo(others.printed(rows));
        assertThatThrownBy(() -> numbers.write(folder.resolve("c"), List.of(row(1L, null))))
                .isInstanceOfSatisfying(
                        BadRecordException.class,
                        fault -> assertThat(fault.field()).isEqualTo("v"));
    }
}
