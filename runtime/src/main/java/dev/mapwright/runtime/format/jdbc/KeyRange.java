package dev.mapwright.runtime.format.jdbc;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** The rows whose key is at least one bound and below another. An empty bound is open, and nulls go with the lowest. */
public final class KeyRange extends InputSplit implements Writable {
    private String column = "";
    private ColumnKind kind = ColumnKind.WHOLE;
    private String lower = "";
    private String upper = "";
    private long estimatedBytes;

    /** For Hadoop, which then calls {@link #readFields}. */
    public KeyRange() {}

    KeyRange(String column, ColumnKind kind, String lower, String upper, long estimatedBytes) {
        this.column = column;
        this.kind = kind;
        this.lower = lower;
        this.upper = upper;
        this.estimatedBytes = estimatedBytes;
    }

    boolean isEverything() {
        return lower.isEmpty() && upper.isEmpty();
    }

    BoundQuery restrict(BoundQuery select, Dialect dialect) {
        String key = dialect.quote(column);
        if (isEverything()) {
            return select;
        }
        if (lower.isEmpty()) {
            return select.then(" WHERE " + key + " IS NULL OR " + key + " < ?", new BoundQuery.Value(kind, upper));
        }
        BoundQuery above = select.then(" WHERE " + key + " >= ?", new BoundQuery.Value(kind, lower));
        return upper.isEmpty() ? above : above.then(" AND " + key + " < ?", new BoundQuery.Value(kind, upper));
    }

    @Override
    public long getLength() {
        return estimatedBytes;
    }

    @Override
    public String[] getLocations() {
        return new String[0];
    }

    @Override
    public void write(DataOutput out) throws IOException {
        for (String part : List.of(column, kind.name(), lower, upper)) {
            out.writeUTF(part);
        }
        out.writeLong(estimatedBytes);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        column = in.readUTF();
        kind = ColumnKind.valueOf(in.readUTF());
        lower = in.readUTF();
        upper = in.readUTF();
        estimatedBytes = in.readLong();
    }

    @Override
    public String toString() {
        return isEverything()
                ? "all rows"
                : column + (lower.isEmpty() ? "" : " from " + lower) + (upper.isEmpty() ? "" : " below " + upper);
    }
}
