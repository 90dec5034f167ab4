package dev.mapwright.runtime.window;

import dev.mapwright.runtime.row.Schema;
import java.io.IOException;

/** A spool that leaves out a group's first values, so that read beside the group's rows it is some rows ahead. */
public final class Lead extends RowSpool {
    private final long distance;
    private long seen;

    public Lead(long distance, Schema schema, long budget) {
        super(schema, budget);
        this.distance = distance;
    }

    @Override
    public void clear() throws IOException {
        super.clear();
        seen = 0;
    }

    @Override
    public void write() throws IOException {
        if (++seen > distance) {
            super.write();
        }
    }
}
