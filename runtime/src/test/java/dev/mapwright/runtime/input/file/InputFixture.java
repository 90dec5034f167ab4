package dev.mapwright.runtime.input.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.FieldType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs an input format as a job does, and gives each row as text: its fields between bars, or why it is bad. */
public final class InputFixture {
    private static final Configuration DEFAULTS = new Configuration();

    private final Supplier<RowInputFormat> format;
    private final Configuration configuration = new Configuration(DEFAULTS);
    private boolean showsOffsets;
    private long blankRows;

    static {
        DEFAULTS.size(); // Loads Hadoop's defaults once, rather than for every copy.
    }

    public InputFixture(Supplier<RowInputFormat> format, InputField... fields) {
        this.format = format;
        RowInputFormat.FIELDS.set(configuration, List.of(fields));
    }

    public static InputField field(String name, String type) {
        return InputField.of(name, FieldType.parse(type), 7);
    }

    public <T> InputFixture with(Setting<T> setting, T value) {
        setting.set(configuration, value);
        return this;
    }

    public InputFixture showingOffsets() {
        showsOffsets = true;
        return this;
    }

    public InputFixture on(java.nio.file.Path file, String content) throws IOException {
        return on(file, content.getBytes(UTF_8));
    }

    public InputFixture on(java.nio.file.Path file, byte[] content) throws IOException {
        Files.write(file, content);
        return with(FileRowInputFormat.PATHS, List.of(file.toString()));
    }

    public Configuration configuration() {
        return configuration;
    }

    public long blankRows() {
        return blankRows;
    }

    public List<InputSplit> splits() throws IOException {
        try {
            return format.get().getSplits(context());
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    private TaskAttemptContext context() {
        return new TaskAttemptContextImpl(configuration, new TaskAttemptID());
    }

    public List<String> rows() throws IOException, InterruptedException {
        List<String> found = new ArrayList<>();
        List<InputField> fields = RowInputFormat.FIELDS.get(configuration);
        TaskAttemptContext context = context();
        RowInputFormat task = format.get();
        blankRows = 0;
        for (InputSplit split : splits()) {
            try (RecordReader<NullWritable, InputRows> reader = task.createRecordReader(sent(split), context)) {
                while (reader.nextKeyValue()) {
                    InputRows rows = reader.getCurrentValue();
                    blankRows -= rows.blankRows();
                    readBlock(rows, fields, found);
                    blankRows += rows.blankRows();
                    assertThat(reader.getProgress()).isBetween(0f, 1f);
                }
            }
        }
        return found;
    }

    /** The rows of the whole file, having checked that splits of every size up to a limit give the same. */
    public List<String> rowsAtEverySplit(int maxSize) throws IOException, InterruptedException {
        with(FileRowInputFormat.SPLIT_SIZE, 0L);
        List<String> whole = rows();
        long blank = blankRows;
        for (long size = 1; size <= maxSize; size++) {
            assertThat(with(FileRowInputFormat.SPLIT_SIZE, size).rows())
                    .as("splits of %d bytes", size)
                    .isEqualTo(whole);
            assertThat(blankRows).isEqualTo(blank);
        }
        with(FileRowInputFormat.SPLIT_SIZE, 0L);
        return whole;
    }

    private void readBlock(InputRows rows, List<InputField> fields, List<String> found) throws IOException {
        while (true) {
            try {
                if (!rows.next()) {
                    return;
                }
                found.add(print(rows, fields));
            } catch (BadRecordException fault) {
                String place = rows.describePlace();
                found.add("bad: " + place.substring(place.lastIndexOf('/') + 1)
                        + (fault.field() == null ? "" : ", " + fault.field()) + ": " + fault.reason());
            }
        }
    }

    private String print(InputRows rows, List<InputField> fields) {
        StringJoiner row = new StringJoiner("|", showsOffsets ? rows.offset() + ":" : "", "");
        for (int field = 0; field < fields.size(); field++) {
            if (fields.get(field).isUsed()) {
                ByteBuilder value = new ByteBuilder();
                row.add(Printer.printField(value, rows, field, fields.get(field).type()) ? value.toString() : "<null>");
            }
        }
        return row.toString();
    }

    private static InputSplit sent(InputSplit split) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        ((Writable) split).write(out);
        DataInputBuffer in = new DataInputBuffer();
        in.reset(out.getData(), out.getLength());
        InputSplit received = ReflectionUtils.newInstance(split.getClass(), null);
        ((Writable) received).readFields(in);
        return received;
    }

    /** A text of random parts. */
    public static String randomText(Random random, int count, String... parts) {
        return random.ints(count, 0, parts.length)
                .mapToObj(index -> parts[index])
                .collect(joining());
    }

    public static byte[] compress(Codec codec, byte[] content) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = codec.compress(stored)) {
            out.write(content);
        }
        return stored.toByteArray();
    }
}
