package dev.mapwright.runtime.row;

/** Moves through the distinct rows of a collection in order, and knows how often each occurred. */
public abstract class SortedValues extends RowCursor {
    protected SortedValues(Schema schema) {
        super(schema);
    }

    public abstract long times();
}
