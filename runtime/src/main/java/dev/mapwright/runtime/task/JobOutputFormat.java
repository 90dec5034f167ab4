package dev.mapwright.runtime.task;

import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/** Commits all of a job's {@link Output}s. Tasks write to those directly, so its own writer takes nothing. */
public final class JobOutputFormat extends NullOutputFormat<BytesWritable, BytesWritable> {
    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
        return new JobCommitter(context.getConfiguration(), context.getTaskAttemptID());
    }
}
