package dev.mapwright.runner.preview;

import dev.mapwright.runtime.format.discard.DiscardOutputFormat;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Hands a task's shown rows to its preview. */
public final class ShowingOutputFormat extends DiscardOutputFormat {
    @Override
    public RecordWriter<NullWritable, Bytes> getRecordWriter(TaskAttemptContext context) {
        ShownRows shown = ShownRows.of(context.getConfiguration());
        EncodedRow row = new EncodedRow(ShowingSpec.SHOWN);
        return new RecordWriter<>() {
            @Override
            public void write(NullWritable nothing, Bytes record) throws IOException {
                shown.add(row.moveTo(record));
            }

            @Override
            public void close(TaskAttemptContext ended) {}
        };
    }
}
