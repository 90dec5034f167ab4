package dev.mapwright.runtime.format.custom;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.output.OutputFixture.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.output.OutputFixture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FilterOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CustomFormatsTest {
    @TempDir
    Path folder;

    static final class FailingInput extends TextInputFormat {
        @Override
        public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
            throw new IllegalStateException("no reader today");
        }
    }

    /** Wraps another format, and drops negative values. */
    static final class Positive extends FilterOutputFormat<Text, IntWritable> {
        Positive() {
            super(new TextOutputFormat<>());
        }

        @Override
        public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext context)
                throws IOException, InterruptedException {
            return new FilterRecordWriter<>(super.getRecordWriter(context)) {
                @Override
                public void write(Text key, IntWritable value) throws IOException, InterruptedException {
                    if (value.get() >= 0) {
                        super.write(key, value);
                    }
                }
            };
        }
    }

    /** Writes straight to the output folder, under the same name in every task. */
    static final class OneName extends TextOutputFormat<Text, IntWritable> {
        @Override
        public org.apache.hadoop.fs.Path getDefaultWorkFile(TaskAttemptContext context, String extension) {
            return new org.apache.hadoop.fs.Path(getOutputPath(context), "reports/all.txt");
        }
    }

    private InputFixture input(String className, String keyType) throws IOException {
        return new InputFixture(CustomInputFormat::new, field("offset", keyType), field("line", "string"))
                .with(CustomInputFormat.CLASS, className)
                .on(folder.resolve("b[1],{x}.txt"), "one\ntwo\n\nfour\n");
    }

    private static OutputFixture output(Class<?> format) {
        return new OutputFixture(new CustomOutputFormat(), "string k", "int v")
                .with(CustomOutputFormat.CLASS, format.getName());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
                "org.apache.hadoop.mapred.TextInputFormat"
            })
    void readsWithEitherApi(String className) throws Exception {
        InputFixture input = input(className, "int");
        assertThat(input.rowsAtEverySplit(5)).containsExactly("0|one", "4|two", "8|", "9|four");
        assertThat(input.with(FileRowInputFormat.SPLIT_SIZE, 5L).splits()).hasSize(3);
    }

    @Test
    void faultsNameTheClass() throws Exception {
        assertThatThrownBy(input("com.acme.Missing", "long")::splits)
                .hasMessageContaining("com.acme.Missing was not found");
        assertThatThrownBy(input("java.lang.String", "long")::splits)
                .hasMessageContaining("java.lang.String is not an InputFormat");
        assertThatThrownBy(input(FailingInput.class.getName(), "long")::rows)
                .isInstanceOf(JobException.class)
                .hasMessageContainingAll("FailingInput failed while opening", "b[1],{x}.txt", "no reader today");
        assertThatThrownBy(input(TextInputFormat.class.getName(), "string")::rows)
                .hasMessageContaining("TextInputFormat: the key is LongWritable");
        assertThatThrownBy(
                        input(TextInputFormat.class.getName(), "long").with(FileRowInputFormat.SPLIT_LINES, 2L)::splits)
                .hasMessageContaining("cannot be split by lines");
        OutputFixture wrongTypes = new OutputFixture(new CustomOutputFormat(), "string k", "long v")
                .with(CustomOutputFormat.CLASS, Positive.class.getName());
        assertThatThrownBy(() -> wrongTypes.write(folder.resolve("part-r-00000"), List.of(row("a", 1L))))
                .hasMessageContainingAll("Positive failed while writing", "LongWritable cannot be cast");
    }

    @Test
    void aWrappingFormatWritesTheRoutesFile() throws Exception {
        output(Positive.class)
                .compressed("gzip")
                .write(folder.resolve("2004/odd-m-00007"), List.of(row("a", 1), row("b", -1)));
        assertThat(files()).containsExactly("2004/odd-m-00007.gz");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("2004/odd-m-00007.gz")))) {
            assertThat(in).hasContent("a\t1\n");
        }
    }

    @Test
    void tasksThatChooseOneNameKeepTheirOwnFiles() throws Exception {
        output(OneName.class).write(folder.resolve("part-r-00000"), List.of(row("a", 1)));
        output(OneName.class).write(folder.resolve("part-r-00001"), List.of(row("b", 2)));
        assertThat(files()).containsExactly("reports/part-r-00000-all.txt", "reports/part-r-00001-all.txt");
    }

    private List<String> files() throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString())
                    .filter(name -> !name.endsWith(".crc"))
                    .sorted()
                    .toList();
        }
    }
}
