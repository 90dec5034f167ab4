package dev.mapwright.runner.spectest;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.output.SelfPublishing;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.stage.StageOutputFormat;
import dev.mapwright.runtime.task.Output;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Stands in for an output's format: the real one may still refuse a row, but the rows are kept with their types. */
public final class CapturingOutputFormat extends FileRowOutputFormat {
    private static final Setting<String> REAL_FORMAT = Setting.text("output.captured-format");

    static void capture(Output output, java.nio.file.Path folder) {
        RowOutputFormat real = output.newFormat();
        // What a table can hold is known only to its database.
        output.set(REAL_FORMAT, (real instanceof SelfPublishing ? StageOutputFormat.class : real.getClass()).getName());
        output.setOutputFormatClass(CapturingOutputFormat.class);
        output.setOutputPath(folder.toString());
    }

    @Override
    public RowWriter rowWriter(Configuration configuration) throws IOException {
        Class<?> real = requireNonNull(configuration.getClassByNameOrNull(REAL_FORMAT.get(configuration)));
        return new BothWriters(
                ReflectionUtils.newInstance(real.asSubclass(RowOutputFormat.class), configuration)
                        .rowWriter(configuration),
                new RowEncoder(schema(configuration)));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        return new StageOutputFormat().open(context, file);
    }
}
