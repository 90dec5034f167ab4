package dev.mapwright.runtime.stage;

import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.value.ByteBuilder;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;

/** Reads the blocks of a range of a stage's file. */
public final class StageFile implements BlockCursor.Source, Closeable {
    private final SequenceFile.Reader reader;
    private final BytesWritable value = new BytesWritable();
    private final long start;
    private final long end;
    private boolean isDone;

    public StageFile(Configuration configuration, Path file, long start, long end) throws IOException {
        this.reader = new SequenceFile.Reader(configuration, SequenceFile.Reader.file(file));
        this.start = start;
        this.end = end;
        if (start > 0) {
            // From inside the header, Hadoop would go to the first block, which the first range owns.
            reader.sync(Math.max(start, reader.getPosition()));
        }
        isDone = start > 0 && reader.getPosition() >= end;
    }

    /** A range owns the blocks from its first sync mark to the first mark after it. */
    @Override
    public boolean fill(ByteBuilder block) throws IOException {
        long position = reader.getPosition();
        isDone = isDone || !reader.next(NullWritable.get(), value) || (position >= end && reader.syncSeen());
        if (!isDone) {
            block.appendUnpadded(value.getBytes(), 0, value.getLength());
        }
        return !isDone;
    }

    float progress() throws IOException {
        return Math.min(1, (reader.getPosition() - start) / (float) Math.max(1, end - start));
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
