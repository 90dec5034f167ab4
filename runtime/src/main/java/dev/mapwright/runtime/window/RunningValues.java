package dev.mapwright.runtime.window;

import dev.mapwright.runtime.aggregate.Percentile;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.row.SortedValues;
import dev.mapwright.runtime.task.Task;
import dev.mapwright.runtime.value.Bytes;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A group's distinct values so far, for a running aggregate that needs them at every row. They stay in memory. */
public final class RunningValues extends SortedValues implements RowSink {
    private static final int ENTRY_OVERHEAD = 128;

    private final RowEncoder encoder;
    private final long budget;
    private final NavigableMap<Bytes, long[]> counts = new TreeMap<>();
    private Iterator<Map.Entry<Bytes, long[]>> entries = Collections.emptyIterator();
    private long heldBytes;
    private long times;

    /** Where a percentile last was, and how many values are less. Each new value moves it by at most one. */
    private Map.@Nullable Entry<Bytes, long[]> mark;

    private long beforeMark;

    public RunningValues(Task task, Schema schema) {
        super(schema);
        this.encoder = new RowEncoder(schema);
        this.budget = Resources.taskHeap(task.configuration()) / 4;
    }

    public void clear() {
        counts.clear();
        heldBytes = 0;
        mark = null;
        beforeMark = 0;
    }

    @Override
    public RowWriter row() {
        return encoder.begin();
    }

    @Override
    public void write() throws JobException {
        Bytes row = encoder.record();
        long[] count = counts.get(row);
        if (count == null) {
            heldBytes += row.length() + ENTRY_OVERHEAD;
            if (heldBytes > budget) {
                throw new JobException("a running distinct, median, percentile or collect holds its group's distinct"
                        + " values in memory, and " + counts.size() + " do not fit; leave out the window's order to get"
                        + " the whole group's value, or give the tasks more memory");
            }
            count = new long[1];
            counts.put(Bytes.copyOf(row.toArray()), count);
        }
        times = ++count[0];
        if (mark != null && row.compareTo(mark.getKey()) < 0) {
            beforeMark++;
        }
    }

    /** Whether the value just written had not been seen in this group. */
    public boolean wasNew() {
        return times == 1;
    }

    public void rewind() {
        entries = counts.entrySet().iterator();
    }

    /** Rewinds to only the two values that a percentile needs, once it has been started. */
    public void rewindFor(Percentile percentile) {
        Map.Entry<Bytes, long[]> low = mark == null ? counts.firstEntry() : mark;
        if (low == null) {
            rewind();
            return;
        }
        while (percentile.lowIndex() < beforeMark) {
            low = counts.lowerEntry(low.getKey());
            beforeMark -= low.getValue()[0];
        }
        while (percentile.lowIndex() >= beforeMark + low.getValue()[0]) {
            beforeMark += low.getValue()[0];
            low = counts.higherEntry(low.getKey());
        }
        mark = low;
        percentile.skip(beforeMark);
        entries = Stream.of(low, counts.higherEntry(low.getKey()))
                .filter(Objects::nonNull)
                .iterator();
    }

    @Override
    public boolean next() {
        if (!entries.hasNext()) {
            return false;
        }
        Map.Entry<Bytes, long[]> entry = entries.next();
        moveTo(entry.getKey());
        times = entry.getValue()[0];
        return true;
    }

    @Override
    public long times() {
        return times;
    }
}
