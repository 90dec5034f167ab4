package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drops records that no reducer would use: all but the first few of each group. */
final class RunFilter {
    private static final int BYTES_PER_CUTOFF = 192;

    private final @Nullable EncodedRow key;
    private final long limit;
    private final long budget;
    private final ByteBuilder group = new ByteBuilder();
    private final Bytes groupView = new Bytes();
    private final KeyTable groupsWithCutoffs = new KeyTable();
    /** For each of those groups, the last row that was kept by the latest run which had enough. */
    private final List<ByteBuilder> cutoffs = new ArrayList<>();

    private long cutoffBytes;
    private long kept;

    /** For records that are nothing but their group's key. */
    static RunFilter withoutRepeats() {
        return new RunFilter(null, 1, 0);
    }

    /** Takes how many records of a group are needed, and the bytes that it may spend on cutoffs. */
    static RunFilter first(Schema keySchema, long limit, long budget) {
        return new RunFilter(new EncodedRow(keySchema), limit, budget);
    }

    private RunFilter(@Nullable EncodedRow key, long limit, long budget) {
        this.key = key;
        this.limit = limit;
        this.budget = budget;
    }

    void startRun() {
        kept = 0;
    }

    /** Takes each record of a sorted run. */
    boolean keeps(RecordView record) {
        if (kept == 0 || !record.keyStartsWith(group)) {
            int keyEnd = key == null
                    ? record.keyEnd()
                    : key.moveTo(record.array(), record.keyStart(), record.keyEnd())
                            .startOf(key.schema().size());
            group.clear().append(record.array(), record.keyStart(), keyEnd);
            kept = 0;
        }
        if (++kept == limit && budget > 0) {
            setCutoff(record);
        }
        return kept <= limit;
    }

    private void setCutoff(RecordView record) {
        int number = groupsWithCutoffs.find(group.view(groupView));
        if (cutoffBytes > budget
                && (number == KeyTable.ABSENT
                        || record.keyLength() > cutoffs.get(number).array().length)) {
            return;
        }
        if (number == KeyTable.ABSENT) {
            number = groupsWithCutoffs.add(groupView);
            cutoffs.add(new ByteBuilder());
            cutoffBytes += BYTES_PER_CUTOFF + group.length();
        }
        ByteBuilder cutoff = cutoffs.get(number);
        cutoffBytes -= cutoff.array().length;
        cutoff.clear().append(record.array(), record.keyStart() + group.length(), record.keyEnd());
        cutoffBytes += cutoff.array().length;
    }

    /** Whether an earlier run already had enough rows of the group that come no later than this one. */
    boolean isTooLate(Bytes rowGroup, Bytes row) {
        int number = groupsWithCutoffs.find(rowGroup);
        if (number == KeyTable.ABSENT) {
            return false;
        }
        ByteBuilder cutoff = cutoffs.get(number);
        return EightBytes.compare(row.array(), row.start(), row.length(), cutoff.array(), 0, cutoff.length()) >= 0;
    }
}
