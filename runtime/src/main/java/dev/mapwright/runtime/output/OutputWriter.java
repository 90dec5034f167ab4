package dev.mapwright.runtime.output;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** One task's writer of one output: its part file, or the files of its routes. */
public final class OutputWriter implements RowSink, Closeable {
    /** What the names of files start with when rows are not routed. */
    public static final Setting<String> BASE_NAME = Setting.text("output.base-name", "part");

    private static final int ROWS_BETWEEN_BEATS = 1 << 13;

    private final RowOutputFormat format;
    private final TaskAttemptContext context;
    private final String part;
    private final Runnable heartbeat;
    private final RowWriter rowWriter;
    private @Nullable RecordWriter<NullWritable, Bytes> partFile;
    private @Nullable Routes routes;
    private long rows;

    /** Takes the end of the task's file names, such as {@code -r-00000}, and what to call now and then. */
    public OutputWriter(RowOutputFormat format, TaskAttemptContext context, String part, Runnable heartbeat)
            throws IOException {
        this.format = format;
        this.context = context;
        this.part = part;
        this.heartbeat = heartbeat;
        rowWriter = format.rowWriter(context.getConfiguration());
    }

    public RecordWriter<NullWritable, Bytes> openPartFile() throws IOException {
        partFile = open(BASE_NAME.get(context.getConfiguration()));
        return partFile;
    }

    private RecordWriter<NullWritable, Bytes> open(String name) throws IOException {
        try {
            return format instanceof FileRowOutputFormat files
                    ? files.open(context, new Path(files.workFolder(context), new Path(null, null, name + part)))
                    : format.getRecordWriter(context);
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    @Override
    public RowWriter row() {
        return rowWriter.begin();
    }

    @Override
    public void write() throws IOException {
        try {
            (partFile == null ? openPartFile() : partFile).write(NullWritable.get(), rowWriter.record());
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
        count();
    }

    /** Writes the row to a route: a relative path, up to the {@code -r-00000} of the file's name. */
    public void write(Utf8 route) throws IOException {
        if (routes == null) {
            int maxOpen =
                    format instanceof FileRowOutputFormat files ? files.maxOpenFiles(context.getConfiguration()) : 1;
            routes = new Routes(context, this::open, maxOpen, heartbeat);
        }
        try {
            routes.write(route, rowWriter.record());
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
        count();
    }

    private void count() {
        if (++rows % ROWS_BETWEEN_BEATS == 0) {
            heartbeat.run();
        }
    }

    public long rows() {
        return rows;
    }

    /** Writes what was held back. A task that fails only closes. */
    public void finish() throws IOException {
        try {
            if (routes != null) {
                routes.finish();
            }
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    @Override
    public void close() throws IOException {
        RecordWriter<NullWritable, Bytes> file = partFile;
        partFile = null;
        try {
            if (routes != null) {
                routes.close();
            }
            if (file != null) {
                file.close(context);
            }
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }
}
