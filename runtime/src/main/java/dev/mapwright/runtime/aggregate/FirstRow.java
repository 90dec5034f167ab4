package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Encoding;
import java.util.Arrays;

/** The first of a group's rows in a schema's order. That is min_by and max_by, and min and max of any other type. */
public final class FirstRow extends Aggregate {
    private static final int NONE = -1;
    private static final int ARRAY_OVERHEAD = 24;

    private final RowEncoder encoder;
    private final EncodedRow result;
    private final ByteBuilder incoming = new ByteBuilder();
    private final Bytes view = new Bytes();
    private byte[][] rows = new byte[1][];
    private int[] lengths = {NONE};
    private long rowBytes;

    public FirstRow(Schema order) {
        encoder = new RowEncoder(order);
        result = new EncodedRow(order);
    }

    /** Starts a candidate for {@link #add}. */
    public RowWriter row() {
        return encoder.begin();
    }

    public void add(int group) {
        offer(group, encoder.record());
    }

    private void offer(int group, Bytes row) {
        int length = row.length();
        if (lengths[group] != NONE
                && EightBytes.compare(row.array(), row.start(), length, rows[group], 0, lengths[group]) >= 0) {
            return;
        }
        if (rows[group] == null || rows[group].length < length + Bytes.PADDING) {
            release(group);
            rows[group] = new byte[length + Bytes.PADDING];
            rowBytes += rows[group].length + ARRAY_OVERHEAD;
        }
        System.arraycopy(row.array(), row.start(), rows[group], 0, length);
        lengths[group] = length;
    }

    private void release(int group) {
        if (rows[group] != null) {
            rowBytes -= rows[group].length + ARRAY_OVERHEAD;
        }
    }

    /** The first row, or one of nulls. */
    public Row result() {
        return lengths[CURRENT] == NONE ? result.moveToNulls() : result.moveTo(rows[CURRENT], 0, lengths[CURRENT]);
    }

    @Override
    public void resize(int groups) {
        for (int group = groups; group < rows.length; group++) {
            release(group);
        }
        rows = Arrays.copyOf(rows, groups);
        lengths = Arrays.copyOf(lengths, groups);
    }

    @Override
    public void reset(int group) {
        lengths[group] = NONE;
    }

    @Override
    public void write(int group, ByteBuilder out) {
        if (lengths[group] == NONE) {
            Encoding.putNull(out);
        } else {
            view.set(rows[group], 0, lengths[group]);
            Encoding.putBytes(out, view);
        }
    }

    @Override
    public void move(int from, int to) {
        if (lengths[from] != NONE) {
            view.set(rows[from], 0, lengths[from]);
            offer(to, view);
            reset(from);
        }
    }

    @Override
    public void merge(Decoder in) {
        if (!in.takeNull()) {
            in.getBytes(incoming.clear());
            offer(CURRENT, incoming.view(view));
        }
    }

    @Override
    public long heldBytes(int groups) {
        return rowBytes + (long) groups * Long.BYTES;
    }
}
