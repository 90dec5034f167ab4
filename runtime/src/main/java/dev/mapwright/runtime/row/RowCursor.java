package dev.mapwright.runtime.row;

import java.io.IOException;

/** Moves through encoded rows, and is the current one. */
public abstract class RowCursor extends EncodedRow {
    protected RowCursor(Schema schema) {
        super(schema);
    }

    public abstract boolean next() throws IOException;
}
