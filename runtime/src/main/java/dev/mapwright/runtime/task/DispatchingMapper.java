package dev.mapwright.runtime.task;

import dev.mapwright.runtime.input.InputRows;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Runs the Mapper of the {@link Input} that a split belongs to. */
public final class DispatchingMapper extends Mapper<NullWritable, InputRows, BytesWritable, BytesWritable> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        ((TaggedSplit) context.getInputSplit())
                .input(context.getConfiguration())
                .newMapper()
                .run(context);
    }
}
