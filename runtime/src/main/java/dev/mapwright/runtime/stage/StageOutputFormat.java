package dev.mapwright.runtime.stage;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.sort.Records;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes rows for a later job of the same run. */
public final class StageOutputFormat extends FileRowOutputFormat {
    /** The name of the stage that an output writes. Only such outputs have it. */
    public static final Setting<String> STAGE = Setting.text("output.stage");

    private static final int BLOCK_SIZE = 128 * 1024;

    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new RowEncoder(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        SequenceFile.Writer writer = SequenceFile.createWriter(
                context.getConfiguration(),
                SequenceFile.Writer.file(file),
                SequenceFile.Writer.keyClass(NullWritable.class),
                SequenceFile.Writer.valueClass(BytesWritable.class),
                SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE));
        return new RecordWriter<>() {
            private final ByteBuilder block = new ByteBuilder();

            @Override
            public void write(NullWritable nothing, Bytes row) throws IOException {
                Records.put(block, row);
                if (block.length() >= BLOCK_SIZE) {
                    endBlock();
                }
            }

            private void endBlock() throws IOException {
                writer.append(NullWritable.get(), new BytesWritable(block.array(), block.length()));
                block.clear();
            }

            @Override
            public void close(TaskAttemptContext ended) throws IOException {
                try (writer) {
                    if (block.length() > 0) {
                        endBlock();
                    }
                }
            }
        };
    }
}
