package dev.mapwright.runtime.output;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.interop.JavaValues;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Runs a file output format as a task does, on rows of plain Java values. */
public final class OutputFixture {
    private static final Configuration DEFAULTS = new Configuration();

    private final FileRowOutputFormat format;
    private final Schema schema;
    private final Configuration configuration = new Configuration(DEFAULTS);

    static {
        DEFAULTS.size(); // Loads Hadoop's defaults once, rather than for every copy.
    }

    /** Each column is a type, a space and a name. */
    public OutputFixture(FileRowOutputFormat format, String... columns) {
        this.format = format;
        schema = new Schema(Stream.of(columns)
                .map(column -> column.split(" ", 2))
                .map(parts -> Column.of(parts[1], FieldType.parse(parts[0])))
                .toList());
        RowOutputFormat.setSchema(configuration, schema);
    }

    public <T> OutputFixture with(Setting<T> setting, T value) {
        setting.set(configuration, value);
        return this;
    }

    /** Takes a codec's name, or {@code none}. */
    public OutputFixture compressed(String codec) {
        return codec.equals("none") ? this : with(FileRowOutputFormat.COMPRESSION, codec);
    }

    public Configuration configuration() {
        return configuration;
    }

    private TaskAttemptContext context() {
        return new TaskAttemptContextImpl(configuration, new TaskAttemptID("test", 1, TaskType.REDUCE, 0, 0));
    }

    public static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    public void write(java.nio.file.Path file, List<List<Object>> rows) throws IOException, InterruptedException {
        TaskAttemptContext context = context();
        format.checkOutputSpecs(context);
        RowWriter rowWriter = format.rowWriter(configuration);
        RecordWriter<NullWritable, Bytes> records = format.open(context, new Path(file.toUri()));
        try {
            for (List<Object> row : rows) {
                rowWriter.begin();
                for (int field = 0; field < row.size(); field++) {
                    JavaValues.put(rowWriter, schema.type(field), row.get(field));
                }
                records.write(NullWritable.get(), rowWriter.record());
            }
        } finally {
            records.close(context);
        }
    }

    /** An input that declares the same fields. */
    public InputFixture reader(Supplier<RowInputFormat> input, java.nio.file.Path path) {
        InputField[] fields = schema.columns().stream()
                .map(column -> InputField.of(column.name(), column.type(), 0))
                .toArray(InputField[]::new);
        return new InputFixture(input, fields).with(FileRowInputFormat.PATHS, List.of(path.toString()));
    }

    /** Rows as {@link InputFixture} gives them. */
    public List<String> printed(List<List<Object>> rows) {
        List<JavaValues> converters = schema.columns().stream()
                .map(column -> new JavaValues(column.type()))
                .toList();
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(field -> {
                            ByteBuilder text = new ByteBuilder();
                            Row value = converters.get(field).from(row.get(field));
                            return Printer.printField(text, value, 0, schema.type(field)) ? text.toString() : "<null>";
                        })
                        .collect(joining("|")))
                .toList();
    }
}
