package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.RowCursor;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.row.SortedValues;
import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.sort.BlockMerger;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decoder;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A reducer's side of the shuffle: its groups in key order, and cursors over the rows of the current one. */
public final class ShuffledGroups implements Closeable {
    /** Bytes of open blocks that a reducer holds before it spills them. By default a share of the task's heap. */
    public static final Setting<Long> MERGE_BYTES = Setting.number("shuffle.merge-bytes", 0);

    /** Hadoop counters of the reducer's merge. */
    public enum Counter {
        MERGE_SPILLS
    }

    private final BlockMerger merger;
    private final EncodedRow key;
    private final ByteBuilder keyBytes = new ByteBuilder();
    private final Decoder states = new Decoder();
    private @Nullable RecordView record;
    /** Whether {@link #record} was handed out, and is to be left before the next one is looked at. */
    private boolean isTaken = true;

    private boolean isInGroup;
    /** Without a cursor over rows or values, a record's key is all the group's. */
    private boolean hasRows;

    private @Nullable EncodedRow lastRow;
    private long records;
    private long groups;

    public ShuffledGroups(Configuration configuration, BlockCursor.Source blocks, Schema keySchema) {
        merger = new BlockMerger(blocks, MERGE_BYTES.find(configuration).orElse(Resources.taskHeap(configuration) / 8));
        key = new EncodedRow(keySchema);
    }

    private @Nullable RecordView peek() throws IOException {
        if (isTaken) {
            isTaken = false;
            record = merger.next();
            isInGroup = groups > 0 && record != null && record.keyStartsWith(keyBytes);
        }
        return record;
    }

    private void take() {
        isTaken = true;
        records++;
    }

    private @Nullable RecordView peekInGroup() throws IOException {
        RecordView next = peek();
        return isInGroup ? next : null;
    }

    /** The next record if it is in this group and has this tag. */
    private @Nullable RecordView peekTagged(int tag) throws IOException {
        RecordView next = peekInGroup();
        return next != null
                        && (tag == Shuffle.NO_TAG || next.array()[next.keyStart() + keyBytes.length()] == (byte) tag)
                ? next
                : null;
    }

    /** Moves to the next group, past whatever is left of this one. */
    public boolean nextGroup() throws IOException {
        while (peekInGroup() != null) {
            take();
        }
        RecordView first = peek();
        if (first == null) {
            return false;
        }
        int keyEnd = hasRows
                ? key.moveTo(first.array(), first.keyStart(), first.keyEnd())
                        .startOf(key.schema().size())
                : first.keyEnd();
        keyBytes.clear().append(first.array(), first.keyStart(), keyEnd);
        key.moveTo(keyBytes.array(), 0, keyBytes.length());
        lastRow = null;
        isInGroup = true;
        groups++;
        return true;
    }

    public EncodedRow key() {
        return key;
    }

    /** The row last read in this group, if any, for naming it when it fails. */
    public @Nullable EncodedRow lastRow() {
        return lastRow;
    }

    public void setLastRow(EncodedRow row) {
        lastRow = row;
    }

    /** Merges what the mappers combined for this group into the same aggregates, given in the same order. */
    public void merge(Aggregate... aggregates) throws IOException {
        for (Aggregate aggregate : aggregates) {
            aggregate.reset(Aggregate.CURRENT);
        }
        for (RecordView next = peekInGroup();
                next != null && next.keyLength() == keyBytes.length();
                next = peekInGroup()) {
            states.moveTo(next.array(), next.keyEnd());
            for (Aggregate aggregate : aggregates) {
                aggregate.merge(states);
            }
            take();
        }
    }

    private void expectRows() {
        if (groups > 0 && !hasRows) {
            throw new IllegalStateException("cursors are made in the reducer's open method, before its first group");
        }
        hasRows = true;
    }

    /** A cursor over each group's rows. */
    public ShuffledRows rows(Schema schema) {
        return rows(Shuffle.NO_TAG, schema);
    }

    /** A cursor over each group's rows of one kind. Kinds must be read to their end, in the order of their tags. */
    public ShuffledRows rows(int tag, Schema schema) {
        expectRows();
        return new ShuffledRows(tag, schema);
    }

    /** A cursor over what the mappers tallied for each group. */
    public SortedValues values(int tag, Schema schema) {
        expectRows();
        return new SortedValues(schema) {
            private final ByteBuilder value = new ByteBuilder();
            private long times;

            @Override
            public boolean next() throws IOException {
                RecordView next = peekTagged(tag);
                if (next == null) {
                    return false;
                }
                value.clear().append(next.array(), next.keyStart(), next.keyEnd());
                times = 0;
                for (; next != null && next.keyStartsWith(value); next = peek()) {
                    times += states.moveTo(next.array(), next.keyEnd()).getLong();
                    take();
                }
                moveTo(value.array(), keyBytes.length() + 1, value.length());
                return true;
            }

            @Override
            public long times() {
                return times;
            }
        };
    }

    public long records() {
        return records;
    }

    public long groups() {
        return groups;
    }

    public int spills() {
        return merger.spills();
    }

    @Override
    public void close() throws IOException {
        merger.close();
    }

    /** The current group's rows of one kind. */
    public final class ShuffledRows extends RowCursor {
        private final int tag;
        private final Bytes bytes = new Bytes();

        private ShuffledRows(int tag, Schema schema) {
            super(schema);
            this.tag = tag;
        }

        @Override
        public boolean next() throws IOException {
            RecordView next = peekTagged(tag);
            if (next == null) {
                lastRow = null;
                return false;
            }
            take();
            bytes.set(
                    next.array(), next.keyStart() + keyBytes.length() + (tag == Shuffle.NO_TAG ? 0 : 1), next.keyEnd());
            lastRow = moveTo(bytes);
            return true;
        }

        /** The current row, still encoded. */
        public Bytes bytes() {
            return bytes;
        }
    }
}
