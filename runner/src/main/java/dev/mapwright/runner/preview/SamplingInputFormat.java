package dev.mapwright.runner.preview;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.task.Input;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.util.ReflectionUtils;

/** Stands in for an input's format, and reads only its start. */
public final class SamplingInputFormat extends RowInputFormat {
    static final int ROWS = 20_000;

    private static final int MAX_SPLITS = 16;
    private static final Setting<String> REAL_FORMAT = Setting.text("input.sampled-format");
    private static final Setting<Long> VIEW = Setting.number("input.sampled-view", 0);

    /** Takes the view that counts the input's rows. */
    static void sample(Input input, int view) {
        input.set(REAL_FORMAT, input.newFormat().getClass().getName());
        input.set(VIEW, (long) view);
        input.set(SAMPLE_SPLITS, 1L);
        input.setInputFormatClass(SamplingInputFormat.class);
    }

    private static RowInputFormat real(Configuration settings) {
        Class<?> real = requireNonNull(settings.getClassByNameOrNull(REAL_FORMAT.get(settings)));
        return ReflectionUtils.newInstance(real.asSubclass(RowInputFormat.class), settings);
    }

    @Override
    public void addSecrets(Configuration settings, Credentials credentials) throws IOException {
        real(settings).addSecrets(settings, credentials);
    }

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException {
        List<InputSplit> splits = real(context.getConfiguration()).getSplits(context);
        if (splits.size() > MAX_SPLITS) {
            ShownRows.of(context.getConfiguration()).noteSample();
        }
        return splits.stream().limit(MAX_SPLITS).toList();
    }

    @Override
    public RecordReader<NullWritable, InputRows> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        Configuration settings = context.getConfiguration();
        ShownRows shown = ShownRows.of(settings);
        int view = VIEW.get(settings).intValue();
        long enough = shown.count(view) + ROWS;
        return new FilterRecordReader(real(settings).createRecordReader(split, context), () -> {
            boolean hasEnough = shown.count(view) >= enough;
            if (hasEnough) {
                shown.noteSample();
            }
            return hasEnough;
        });
    }

    /** Ends early, between two blocks. */
    private static final class FilterRecordReader extends RecordReader<NullWritable, InputRows> {
        private final RecordReader<NullWritable, InputRows> reader;
        private final BooleanSupplier hasEnough;

        FilterRecordReader(RecordReader<NullWritable, InputRows> reader, BooleanSupplier hasEnough) {
            this.reader = reader;
            this.hasEnough = hasEnough;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
            reader.initialize(split, context);
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            return reader.nextKeyValue() && !hasEnough.getAsBoolean();
        }

        @Override
        public NullWritable getCurrentKey() {
            return NullWritable.get();
        }

        @Override
        public InputRows getCurrentValue() throws IOException, InterruptedException {
            return reader.getCurrentValue();
        }

        @Override
        public float getProgress() throws IOException, InterruptedException {
            return reader.getProgress();
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}
