package dev.mapwright.runtime.window;

import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;

/** Ranks a group's rows as their order fields are written, one row after another. */
public final class Rank implements RowSink {
    private final RowEncoder encoder;
    private final ByteBuilder previous = new ByteBuilder();
    private final Bytes previousView = new Bytes();
    private long rows;
    private long rank;
    private long denseRank;

    public Rank(Schema order) {
        encoder = new RowEncoder(order);
    }

    public void clear() {
        rows = 0;
        denseRank = 0;
    }

    @Override
    public RowWriter row() {
        return encoder.begin();
    }

    @Override
    public void write() {
        Bytes order = encoder.record();
        if (rows++ == 0 || !order.equals(previousView)) {
            previous.clear().append(order).view(previousView);
            rank = rows;
            denseRank++;
        }
    }

    public long rank() {
        return rank;
    }

    public long denseRank() {
        return denseRank;
    }
}
