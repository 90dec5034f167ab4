package dev.mapwright.runtime.output;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A format that writes files into a folder. The Driver points it at a staging folder, and publishes that. */
public abstract class FileRowOutputFormat extends RowOutputFormat {
    /** The codec: gzip, bzip2, deflate, snappy, lz4 or zstd. */
    public static final Setting<String> COMPRESSION = Setting.text("output.compression");

    /** The URI of the folder that the job commits its files to. */
    public static final Setting<String> FOLDER = Setting.text("output.folder");

    /**
     * Creates one file of the output, and any folders above it.
     *
     * @param file the path up to {@code part-r-00000}; the format adds an extension if it has one
     */
    public abstract RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException;

    /** Unlike {@link Path#suffix}, this takes a name that has a colon. */
    public static Path withExtension(Path file, String extension) {
        return new Path(URI.create(file.toUri() + extension));
    }

    /** How many files a task may keep open at once; rows for further routes wait on disk until the task ends. */
    public int maxOpenFiles(Configuration configuration) {
        return COMPRESSION.find(configuration).isPresent() ? 4 : 64;
    }

    @Override
    public final RecordWriter<NullWritable, Bytes> getRecordWriter(TaskAttemptContext context) throws IOException {
        return open(context, new Path(workFolder(context), FileOutputFormat.getUniqueFile(context, "part", "")));
    }

    /** The folder of one attempt's files, which are committed with it. */
    final Path workFolder(TaskAttemptContext context) throws IOException {
        return getOutputCommitter(context).getWorkPath();
    }

    @Override
    public final FileOutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
        Path folder = FOLDER.find(context.getConfiguration())
                .map(uri -> new Path(URI.create(uri)))
                .orElseGet(() -> FileOutputFormat.getOutputPath(context));
        return new FileOutputCommitter(folder, context);
    }

    /** The staging folder is always new, so only a format with settings of its own has something to check. */
    @Override
    public void checkOutputSpecs(JobContext context) throws IOException {}
}
