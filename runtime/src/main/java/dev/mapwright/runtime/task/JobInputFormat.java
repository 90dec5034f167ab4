package dev.mapwright.runtime.task;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiecesSplit;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/** Reads all of a job's {@link Input}s, each with its own format. */
public final class JobInputFormat extends InputFormat<NullWritable, InputRows> {
    static final Setting<Boolean> KEEPS_PART_NAMES = Setting.flag("input.keeps-part-names", false);

    /** Splits that the Driver has already worked out, by job. Hadoop asks for them in the same JVM. */
    private static final Map<Path, List<InputSplit>> PLANNED = new ConcurrentHashMap<>();

    /** The splits of one input, as its own format cuts them. */
    public static List<InputSplit> splitsOf(Input input, Configuration settings) throws IOException {
        try {
            return input.newFormat().getSplits(new JobContextImpl(settings, null));
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    /** Appends one input's splits to those of the inputs before it. */
    public static void tag(Input input, List<InputSplit> splits, List<InputSplit> tagged) {
        boolean keepsNames = input.find(KEEPS_PART_NAMES).orElse(false);
        for (InputSplit split : splits) {
            String part = keepsNames && split instanceof FilePiecesSplit files
                    ? files.pieces().get(0).path().getName().substring("part".length())
                    : Task.partSuffix('m', tagged.size());
            tagged.add(new TaggedSplit(input.index(), part, split));
        }
    }

    /** Sets the splits that the job is about to be submitted with. */
    public static void plan(Configuration job, List<InputSplit> splits) {
        PLANNED.put(Scratch.jobFolder(job), splits);
    }

    @Override
    public List<InputSplit> getSplits(JobContext context) {
        return requireNonNull(
                PLANNED.remove(Scratch.jobFolder(context.getConfiguration())), "a Workflow submits this job");
    }

    @Override
    public RecordReader<NullWritable, InputRows> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new Reader();
    }

    /** Opens the input's reader on first use, inside the mapper, where a failure is recorded. */
    private static final class Reader extends RecordReader<NullWritable, InputRows> {
        private @Nullable TaggedSplit split;
        private @Nullable TaskAttemptContext context;
        private @Nullable RecordReader<NullWritable, InputRows> reader;

        @Override
        public void initialize(InputSplit tagged, TaskAttemptContext task) {
            split = (TaggedSplit) tagged;
            context = task;
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            if (reader == null) {
                TaskAttemptContext task = requireNonNull(context);
                TaggedSplit tagged = requireNonNull(split);
                Input input = tagged.input(task.getConfiguration());
                TaskAttemptContext own = new TaskAttemptContextImpl(input.configuration(), task.getTaskAttemptID());
                reader = input.newFormat().createRecordReader(tagged.split(), own);
                reader.initialize(tagged.split(), own);
            }
            return reader.nextKeyValue();
        }

        @Override
        public NullWritable getCurrentKey() {
            return NullWritable.get();
        }

        @Override
        public InputRows getCurrentValue() throws IOException, InterruptedException {
            return requireNonNull(reader).getCurrentValue();
        }

        @Override
        public float getProgress() throws IOException, InterruptedException {
            return reader == null ? 0 : reader.getProgress();
        }

        @Override
        public void close() throws IOException {
            if (reader != null) {
                reader.close();
            }
        }
    }
}
