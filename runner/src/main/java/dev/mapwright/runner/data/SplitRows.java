package dev.mapwright.runner.data;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Reads a split in this thread. */
public final class SplitRows {
    /** Takes each block's rows. */
    public interface Visitor {
        /** Moves through a block, and says whether it wants the next. */
        boolean visit(InputRows block) throws IOException;
    }

    private SplitRows() {}

    /** Returns whether it reached the split's end. */
    public static boolean read(RowInputFormat format, Configuration settings, InputSplit split, Visitor visitor)
            throws IOException {
        TaskAttemptContext context = new TaskAttemptContextImpl(settings, new TaskAttemptID());
        try (RecordReader<NullWritable, InputRows> reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            while (reader.nextKeyValue()) {
                if (!visitor.visit(reader.getCurrentValue())) {
                    return false;
                }
            }
            return true;
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }
}
