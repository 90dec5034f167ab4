package dev.mapwright.runtime.input.file;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** An input format over files. It lists and splits them; a subclass reads one piece of one file. */
public abstract class FileRowInputFormat extends RowInputFormat {
    /** Files, folders and globs, as the user wrote them. */
    public static final Setting<List<String>> PATHS = Setting.texts("input.paths");

    /** The bytes of a split, or 0 to choose from the input's size and the cores. */
    public static final Setting<Long> SPLIT_SIZE = Setting.number("input.split.size", 0);

    /** Whether small files are packed together, up to {@link #SPLIT_SIZE}. */
    public static final Setting<Boolean> SPLIT_COMBINE = Setting.flag("input.split.combine", false);

    public static final Setting<Long> SPLIT_LINES = Setting.number("input.split.lines", 0);
    public static final Setting<Boolean> SPLIT_PER_FILE = Setting.flag("input.split.per-file", false);

    private static final int MAX_SPLITS = 1_000_000;

    /** Opens the rows that belong to a piece. Pieces that cover a file must give each of its rows once. */
    protected abstract InputRows open(FilePiece piece, TaskAttemptContext context) throws IOException;

    /** Whether a file can be cut at any byte. It is asked only of files that are large enough to cut. */
    protected boolean isSplitable(Configuration configuration, FileStatus file) throws IOException {
        return true;
    }

    /** The files that hold rows, of those that the paths lead to. */
    protected List<FileStatus> choose(Configuration configuration, List<FileStatus> files) throws IOException {
        return files;
    }

    /** Refuses, before the job starts, files that can be seen to be wrong. */
    protected void check(Configuration configuration, List<FileStatus> files) throws IOException {}

    /** Cuts a file into pieces of so many lines. */
    protected List<FilePiece> cutByLines(Configuration configuration, FileStatus file, long lines) throws IOException {
        throw new JobException(InputFiles.describe(file.getPath())
                + " is not read as lines, so it cannot be split by lines; use split: {size: 64MB}");
    }

    /** Refuses a number of splits that no job could run. */
    protected static void checkSplitCount(long count) throws JobException {
        if (count > MAX_SPLITS) {
            throw new JobException("the input's split would make more than " + MAX_SPLITS
                    + " map tasks; make splits larger, or leave the split key out");
        }
    }

    @Override
    public final List<InputSplit> getSplits(JobContext context) throws IOException {
        Configuration configuration = context.getConfiguration();
        List<FileStatus> files = choose(configuration, InputFiles.list(configuration));
        check(configuration, files);
        return new SplitPlanner(this, configuration).plan(files);
    }

    @Override
    public final RecordReader<NullWritable, InputRows> createRecordReader(
            InputSplit split, TaskAttemptContext context) {
        return new PiecesReader(this, (FilePiecesSplit) split, context);
    }
}
