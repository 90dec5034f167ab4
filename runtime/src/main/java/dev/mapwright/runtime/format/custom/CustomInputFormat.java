package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Reads a key and a value from a user's InputFormat, of either of Hadoop's APIs. */
public final class CustomInputFormat extends RowInputFormat {
    /** The name of the InputFormat's class. */
    public static final Setting<String> CLASS = Setting.text("input.class");

    private static final Pattern GLOB_SIGN = Pattern.compile("[*?\\[\\]{}\\\\]");

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        Job job = Job.getInstance(context.getConfiguration());
        Configuration configuration = job.getConfiguration();
        UserClass user = new UserClass(CLASS.get(configuration), configuration);
        Object format = user.newInstance();
        UserInput input = UserInput.of(user, format);
        List<FileStatus> files = InputFiles.list(configuration);
        if (!files.isEmpty()) {
            FileInputFormat.setInputPaths(
                    job, files.stream().map(file -> literal(file.getPath())).toArray(Path[]::new));
        } else if (!FileRowInputFormat.PATHS.get(configuration).isEmpty()) {
            return List.of();
        }
        passSplitKeys(job, user, format);
        long size = FileRowInputFormat.SPLIT_SIZE.get(configuration);
        long wanted =
                size == 0 ? 1 : files.stream().mapToLong(FileStatus::getLen).sum() / size + 1;
        return user.call("listing its splits", () -> input.splits(job, (int) Math.min(wanted, Integer.MAX_VALUE)));
    }

    /** FileInputFormat takes every path for a glob. */
    private static Path literal(Path file) {
        URI uri = file.toUri();
        return new Path(
                uri.getScheme(),
                uri.getAuthority(),
                GLOB_SIGN.matcher(uri.getPath()).replaceAll("\\\\$0"));
    }

    private static void passSplitKeys(Job job, UserClass user, Object format) throws JobException {
        Configuration configuration = job.getConfiguration();
        long size = FileRowInputFormat.SPLIT_SIZE.get(configuration);
        long lines = FileRowInputFormat.SPLIT_LINES.get(configuration);
        if (lines > 0) {
            if (!(format instanceof NLineInputFormat
                    || format instanceof org.apache.hadoop.mapred.lib.NLineInputFormat)) {
                throw new JobException(user.name()
                        + " is not an NLineInputFormat, so it cannot be split by lines; use split: {size: 64MB}");
            }
            NLineInputFormat.setNumLinesPerSplit(job, (int) Math.min(lines, Integer.MAX_VALUE));
        } else if (FileRowInputFormat.SPLIT_COMBINE.get(configuration) && !(format instanceof CombineFileInputFormat)) {
            throw new JobException(
                    user.name() + " is not a CombineFileInputFormat, so it cannot combine files; leave combine out");
        } else if (FileRowInputFormat.SPLIT_PER_FILE.get(configuration)) {
            FileInputFormat.setMinInputSplitSize(job, Long.MAX_VALUE);
        } else if (size > 0) {
            FileInputFormat.setMinInputSplitSize(job, size);
            FileInputFormat.setMaxInputSplitSize(job, size);
        }
    }

    @Override
    public RecordReader<NullWritable, InputRows> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        Configuration configuration = new JobConf(context.getConfiguration());
        UserClass user = new UserClass(CLASS.get(configuration), configuration);
        UserInput input = UserInput.of(user, user.newInstance());
        CustomSplit custom = (CustomSplit) split;
        TaskAttemptContext own = new TaskAttemptContextImpl(configuration, context.getTaskAttemptID());
        UserInput.Records records = user.call("opening " + custom, () -> input.open(custom.unpack(configuration), own));
        return new Reader(new CustomRows(user, records, custom.toString(), FIELDS.get(configuration)));
    }

    private static final class Reader extends RecordReader<NullWritable, InputRows> {
        private final InputRows rows;

        Reader(InputRows rows) {
            this.rows = rows;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) {}

        @Override
        public boolean nextKeyValue() throws IOException {
            return rows.nextBlock();
        }

        @Override
        public NullWritable getCurrentKey() {
            return NullWritable.get();
        }

        @Override
        public InputRows getCurrentValue() {
            return rows;
        }

        @Override
        public float getProgress() throws IOException {
            return rows.progress();
        }

        @Override
        public void close() throws IOException {
            rows.close();
        }
    }
}
