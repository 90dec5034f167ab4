package dev.mapwright.runtime.window;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import java.util.ArrayList;
import java.util.List;

/** After each value is written, it is the value from some rows before, or null. */
public final class Lag extends EncodedRow implements RowSink {
    private final RowEncoder encoder;
    private final int distance;
    private final List<ByteBuilder> ring = new ArrayList<>();
    private int next;

    private boolean isFull;

    public Lag(int distance, Schema schema) {
        super(schema);
        this.encoder = new RowEncoder(schema);
        this.distance = distance;
    }

    public void clear() {
        next = 0;
        isFull = false;
    }

    @Override
    public RowWriter row() {
        return encoder.begin();
    }

    @Override
    public void write() {
        if (next == ring.size()) {
            ring.add(new ByteBuilder());
        }
        ring.get(next).clear().append(encoder.record());
        if (next++ == distance) {
            next = 0;
            isFull = true;
        }
        if (isFull) {
            moveTo(ring.get(next).array(), 0, ring.get(next).length());
        } else {
            moveToNulls();
        }
    }
}
