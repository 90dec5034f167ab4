package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes rows as Parquet files, with snappy unless another codec is set. */
public final class ParquetOutputFormat extends FileRowOutputFormat {
    private static final long HEAP_FOR_EACH_OPEN_FILE = 64L << 20;
    private static final int MAX_OPEN_FILES = 8;
    private static final long MAX_ROW_GROUP_SIZE = 64L << 20;

    /** Open files' row groups take an eighth of the heap, which leaves room for their pages and dictionaries. */
    private static final int SHARE_OF_HEAP = 8;

    @Override
    public void checkOutputSpecs(JobContext context) throws IOException {
        compressor(context.getConfiguration()).release();
    }

    private static PageCompressor compressor(Configuration configuration) throws JobException {
        return new PageCompressor(
                COMPRESSION.find(configuration).map(Codec::named).orElse(Codec.SNAPPY));
    }

    @Override
    public int maxOpenFiles(Configuration configuration) {
        return (int) Math.max(1, Math.min(MAX_OPEN_FILES, Resources.taskHeap(configuration) / HEAP_FOR_EACH_OPEN_FILE));
    }

    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new RowEncoder(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        Configuration configuration = context.getConfiguration();
        long groupSize = Math.min(
                MAX_ROW_GROUP_SIZE, Resources.taskHeap(configuration) / SHARE_OF_HEAP / maxOpenFiles(configuration));
        return new RowGroupWriter(configuration, withExtension(file, ".parquet"), compressor(configuration), groupSize);
    }
}
