package dev.mapwright.runtime.window;

import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.row.SortedValues;
import dev.mapwright.runtime.sort.LocalSorter;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** All of a group's values, to be read once in order after the last is written. Past a budget they go to disk. */
public final class GroupValues extends SortedValues implements RowSink, Closeable {
    private final RowEncoder encoder;
    private final LocalSorter sorter;
    private final ByteBuilder value = new ByteBuilder();
    private @Nullable RecordView ahead;
    private long times;

    public GroupValues(Schema schema, long budget) {
        super(schema);
        encoder = new RowEncoder(schema);
        sorter = new LocalSorter(budget);
    }

    public void clear() throws IOException {
        sorter.clear();
    }

    @Override
    public RowWriter row() {
        return encoder.begin();
    }

    @Override
    public void write() throws IOException {
        Bytes row = encoder.record();
        sorter.add(row.length(), 0).append(row);
    }

    public void rewind() throws IOException {
        ahead = sorter.next();
    }

    @Override
    public boolean next() throws IOException {
        if (ahead == null) {
            return false;
        }
        value.clear().append(ahead.array(), ahead.keyStart(), ahead.keyEnd());
        for (times = 0; ahead != null && ahead.keyStartsWith(value); ahead = sorter.next()) {
            times++;
        }
        moveTo(value.array(), 0, value.length());
        return true;
    }

    @Override
    public long times() {
        return times;
    }

    @Override
    public void close() throws IOException {
        sorter.close();
    }
}
