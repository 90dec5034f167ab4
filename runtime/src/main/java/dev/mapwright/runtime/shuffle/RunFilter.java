package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;

/** Drops records of a sorted run that no reducer would use: all but the first few of each group. */
final class RunFilter {
    private final EncodedRow key;
    private final long limit;
    private final ByteBuilder group = new ByteBuilder();
    private final ByteBuilder cutoff = new ByteBuilder();
    private final Bytes cutoffView = new Bytes();
    private long kept;

    RunFilter(Schema keySchema, long limit) {
        this.key = new EncodedRow(keySchema);
        this.limit = limit;
    }

    void startRun() {
        kept = 0;
    }

    boolean keeps(RecordView record) {
        if (kept == 0 || !record.keyStartsWith(group)) {
            int keyEnd = key.moveTo(record.array(), record.keyStart(), record.keyEnd())
                    .startOf(key.schema().size());
            group.clear().append(record.array(), record.keyStart(), keyEnd);
            kept = 0;
        }
        if (++kept == limit && group.length() == 0) {
            cutoff.clear()
                    .append(record.array(), record.keyStart(), record.keyEnd())
                    .view(cutoffView);
        }
        return kept <= limit;
    }

    /** Whether all rows are one group, and an earlier run already had enough that come before this one. */
    boolean isTooLate(Bytes row) {
        return !cutoffView.isEmpty() && row.compareTo(cutoffView) >= 0;
    }
}
