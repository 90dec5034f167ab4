package dev.mapwright.runtime.format.sequence;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.format.writable.WritablePair;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes rows of a key and a value as SequenceFiles, compressed in blocks if at all. */
public final class SequenceOutputFormat extends FileRowOutputFormat {
    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new WritablePair(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        Configuration configuration = context.getConfiguration();
        return new SequenceWriter(
                configuration,
                file,
                schema(configuration),
                COMPRESSION.find(configuration).map(Codec::named).orElse(null));
    }
}
