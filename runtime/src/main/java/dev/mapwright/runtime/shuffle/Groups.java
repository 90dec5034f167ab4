package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;

/**
 * Does a Combiner's work in a bounded hash table, before anything is serialized. While keys repeat too seldom to pay
 * for it, rows pass straight through, and now and then it tries again.
 */
public final class Groups {
    /** Takes a finished group. */
    interface Emitter {
        void emit(Bytes key, Bytes states) throws IOException;
    }

    private static final int FIRST_TRIAL = 1 << 16;
    private static final int ROWS_PASSED_PER_ROW_TRIED = 16;
    private static final int NEW_GROUPS_BETWEEN_CHECKS = 64;

    private final Shuffle shuffle;
    private final RowEncoder shuffleKey;
    private final Aggregate[] aggregates;
    private final Emitter emitter;
    private final KeyTable table = new KeyTable();
    private final ByteBuilder states = new ByteBuilder();
    private final ByteBuilder passingKey = new ByteBuilder();
    private final Bytes keyView = new Bytes();
    private final Bytes statesView = new Bytes();
    private int capacity = 1;
    private int trialSize = FIRST_TRIAL;
    private long rows;
    private long rowsToPass;
    private boolean isPassing;
    /** Counts down to the next check of memory: at once after a new group, and now and then as states can grow. */
    private int untilCheck = 1;

    Groups(Shuffle shuffle, RowEncoder shuffleKey, Aggregate[] aggregates, Emitter emitter) {
        this.shuffle = shuffle;
        this.shuffleKey = shuffleKey;
        this.aggregates = aggregates;
        this.emitter = emitter;
    }

    /** The number of the group of the shuffle's key, to add this row's values to. */
    public int find() throws IOException {
        return find(shuffleKey.record());
    }

    int find(Bytes key) throws IOException {
        if (--untilCheck <= 0) {
            review();
            if (rowsToPass > 0) {
                return pass(key);
            }
        }
        rows++;
        int known = table.size();
        int group = table.add(key);
        if (group == known) {
            start(group, key);
        }
        return group;
    }

    private void start(int group, Bytes key) {
        if (group == capacity) {
            resize(2 * capacity);
        }
        for (Aggregate aggregate : aggregates) {
            aggregate.reset(group);
        }
        untilCheck -= NEW_GROUPS_BETWEEN_CHECKS + key.length() / 64;
    }

    private void resize(int groups) {
        capacity = groups;
        for (Aggregate aggregate : aggregates) {
            aggregate.resize(groups);
        }
    }

    private void review() throws IOException {
        emitPassing();
        if (rowsToPass > 0) {
            return;
        }
        long budget = shuffle.bytesForEachTable();
        long held = table.heldBytes();
        for (Aggregate aggregate : aggregates) {
            held += aggregate.heldBytes(capacity);
        }
        long groups = table.size();
        long repeats = rows - groups;
        boolean isFull = held > budget;
        // From n rows with r repeats, there are about n * n / 2r keys in all.
        boolean willNotFit = groups >= trialSize && 4.0 * repeats * budget < (double) groups * held;
        if (isFull || willNotFit) {
            if (repeats < groups / 2) {
                rowsToPass = rows * ROWS_PASSED_PER_ROW_TRIED;
                trialSize = (int) Math.min(2L * trialSize, Integer.MAX_VALUE);
            }
            flush();
        }
        untilCheck = rowsToPass > 0 ? 0 : (int) Math.min(NEW_GROUPS_BETWEEN_CHECKS * 64, budget / 1024);
    }

    private int pass(Bytes key) throws IOException {
        rowsToPass--;
        untilCheck = 0;
        if (aggregates.length == 0) {
            emitter.emit(key, Shuffle.NOTHING);
        } else {
            passingKey.clear().append(key);
            isPassing = true;
            for (Aggregate aggregate : aggregates) {
                aggregate.reset(0);
            }
        }
        return 0;
    }

    private void emitPassing() throws IOException {
        if (isPassing) {
            isPassing = false;
            emit(passingKey.view(keyView), 0);
        }
    }

    private void emit(Bytes key, int group) throws IOException {
        states.clear();
        for (Aggregate aggregate : aggregates) {
            aggregate.write(group, states);
        }
        emitter.emit(key, states.view(statesView));
    }

    void flush() throws IOException {
        emitPassing();
        for (int group = 0; group < table.size(); group++) {
            table.key(group, keyView);
            emit(keyView, group);
        }
        table.clear();
        resize(1);
        rows = 0;
    }
}
