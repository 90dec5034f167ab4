package dev.mapwright.runtime.format.discard;

import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.Bytes;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** Takes rows and writes nothing, as NullOutputFormat does. */
public class DiscardOutputFormat extends RowOutputFormat {
    private final NullOutputFormat<NullWritable, Bytes> nothing = new NullOutputFormat<>();

    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new RowEncoder(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> getRecordWriter(TaskAttemptContext context) {
        return nothing.getRecordWriter(context);
    }

    @Override
    public void checkOutputSpecs(JobContext context) {}

    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
        return nothing.getOutputCommitter(context);
    }
}
