package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.format.writable.WritablePair;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** Writes a key and a value through a user's OutputFormat. */
public final class CustomOutputFormat extends FileRowOutputFormat {
    /** The name of the OutputFormat's class. */
    public static final Setting<String> CLASS = Setting.text("output.class");

    private static final int MAX_OPEN_FILES = 4;

    @Override
    public void checkOutputSpecs(JobContext context) throws IOException {
        Configuration configuration = context.getConfiguration();
        if (COMPRESSION.find(configuration).map(Codec::named).equals(Optional.of(Codec.ZSTD))
                && !ZStandardCodec.isNativeCodeLoaded()) {
            throw new JobException(
                    "a custom output compresses with Hadoop's own codecs, and its zstd needs a native library that"
                            + " is not loaded; use another compression");
        }
        // Nothing is written there; the user's format only needs to see a folder that does not exist yet.
        Path parent = FOLDER.find(configuration)
                .map(uri -> new Path(URI.create(uri)))
                .orElseGet(() -> new Path(Path.CUR_DIR));
        JobConf settings = settingsFor(configuration, new Path(parent, "_unwritten"));
        UserClass user = new UserClass(CLASS.get(settings), settings);
        OutputFormat<Object, Object> format = newFormat(user);
        user.run(
                "checking its settings",
                () -> format.checkOutputSpecs(new JobContextImpl(settings, context.getJobID())));
    }

    /** What an OutputFormat expects a job to have set. */
    static JobConf settingsFor(Configuration configuration, Path folder) {
        JobConf settings = new JobConf(configuration);
        Schema schema = schema(configuration);
        settings.setOutputKeyClass(StandardWritable.of(schema.type(0)).type());
        settings.setOutputValueClass(StandardWritable.of(schema.type(1)).type());
        settings.set(FileOutputFormat.OUTDIR, folder.toString());
        settings.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
        COMPRESSION.find(configuration).map(Codec::named).ifPresent(codec -> {
            settings.setBoolean(FileOutputFormat.COMPRESS, true);
            settings.set(FileOutputFormat.COMPRESS_CODEC, codec.hadoopClassName());
            settings.set(FileOutputFormat.COMPRESS_TYPE, SequenceFile.CompressionType.BLOCK.name());
        });
        return settings;
    }

    @SuppressWarnings("unchecked") // A format that expects other classes fails with a message when it writes.
    static OutputFormat<Object, Object> newFormat(UserClass user) throws IOException {
        if (user.newInstance() instanceof OutputFormat<?, ?> format) {
            return (OutputFormat<Object, Object>) format;
        }
        throw new JobException(user.name() + " must extend " + OutputFormat.class.getName());
    }

    @Override
    public int maxOpenFiles(Configuration configuration) {
        return MAX_OPEN_FILES;
    }

    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new WritablePair(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        return new CustomWriter(context, file);
    }
}
