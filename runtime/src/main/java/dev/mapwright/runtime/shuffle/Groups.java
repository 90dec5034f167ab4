package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.sort.KeyBatch;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;

/**
 * Does a Combiner's work in a bounded hash table, before anything is serialized.
 *
 * <p>Once the table outgrows the processor's cache, each row gets a state of its own in a small batch, and the batch is
 * then merged into the table at once, so that its waits for memory overlap. While keys repeat too seldom to pay for a
 * table, batches pass straight through, and now and then it tries again.
 */
public final class Groups {
    /** Takes a finished group. */
    interface Emitter {
        void emit(Bytes key, Bytes states) throws IOException;
    }

    /** The batch's states come first, and then the table's. */
    private static final int FIRST_IN_TABLE = KeyBatch.CAPACITY;

    private static final long CACHED_BYTES = 1 << 20;
    private static final int FIRST_TRIAL = 1 << 16;
    private static final int ROWS_PASSED_PER_ROW_TRIED = 16;
    private static final int ROWS_BETWEEN_REVIEWS = 4096;
    private static final int ROWS_PER_NEW_GROUP = 64;

    private final Shuffle shuffle;
    private final RowEncoder shuffleKey;
    private final Aggregate[] aggregates;
    private final Emitter emitter;
    private final KeyTable table = new KeyTable();
    private final KeyBatch batch = new KeyBatch();
    private final int[] numbers = new int[KeyBatch.CAPACITY];
    private final ByteBuilder states = new ByteBuilder();
    private final Bytes keyView = new Bytes();
    private final Bytes statesView = new Bytes();
    private int capacity;
    private int trialSize = FIRST_TRIAL;
    private long rows;
    private long rowsToPass;
    private boolean isBatching;
    /** Counts down to the next look at memory: quickly as groups are added, and slowly as their states can grow. */
    private int untilReview = 1;

    Groups(Shuffle shuffle, RowEncoder shuffleKey, Aggregate[] aggregates, Emitter emitter) {
        this.shuffle = shuffle;
        this.shuffleKey = shuffleKey;
        this.aggregates = aggregates;
        this.emitter = emitter;
        resize(1);
        reset(0, FIRST_IN_TABLE);
    }

    /** The number of the group of the shuffle's key, to add this row's values to. It holds only for this row. */
    public int find() throws IOException {
        return find(shuffleKey.record());
    }

    int find(Bytes key) throws IOException {
        if (isBatching ? batch.isFull() : --untilReview <= 0) {
            endBatch();
            review();
        }
        if (isBatching) {
            return batch.add(key);
        }
        rows++;
        int known = table.size();
        int number = table.add(key);
        if (number == known) {
            startGroups(known);
            untilReview -= ROWS_PER_NEW_GROUP + key.length() / 64;
        }
        return FIRST_IN_TABLE + number;
    }

    /** Gives states to the table's keys from a number on. */
    private void startGroups(int from) {
        if (table.size() > capacity) {
            resize(Math.max(table.size(), 2 * capacity));
        }
        reset(FIRST_IN_TABLE + from, FIRST_IN_TABLE + table.size());
    }

    private void reset(int from, int to) {
        for (Aggregate aggregate : aggregates) {
            for (int group = from; group < to; group++) {
                aggregate.reset(group);
            }
        }
    }

    private void resize(int groups) {
        capacity = groups;
        for (Aggregate aggregate : aggregates) {
            aggregate.resize(FIRST_IN_TABLE + groups);
        }
    }

    private void endBatch() throws IOException {
        int size = batch.size();
        if (rowsToPass > 0) {
            for (int index = 0; index < size; index++) {
                emit(batch.key(index), index);
            }
            reset(0, size);
            rowsToPass -= size;
        } else {
            int known = table.size();
            table.addAll(batch, numbers);
            startGroups(known);
            for (Aggregate aggregate : aggregates) {
                for (int index = 0; index < size; index++) {
                    aggregate.move(index, FIRST_IN_TABLE + numbers[index]);
                }
            }
            rows += size;
        }
        batch.clear();
    }

    /** Empties the table if it is full or not worth having, and chooses how to take the next rows. */
    private void review() throws IOException {
        long budget = shuffle.bytesForEachTable();
        long held = table.heldBytes();
        for (Aggregate aggregate : aggregates) {
            held += aggregate.heldBytes(capacity);
        }
        long groups = table.size();
        long repeats = rows - groups;
        // From n rows with r repeats, there are about n * n / 2r keys in all.
        boolean willNotFit = groups >= trialSize && 4.0 * repeats * budget < (double) groups * held;
        if (groups > 0 && (held > budget || willNotFit)) {
            if (repeats < groups / 2) {
                rowsToPass = rows * ROWS_PASSED_PER_ROW_TRIED;
                trialSize = (int) Math.min(2L * trialSize, Integer.MAX_VALUE);
            }
            emptyTable();
            held = 0;
        }
        isBatching = rowsToPass > 0 || held > Math.min(CACHED_BYTES, budget / 2);
        untilReview = (int) Math.min(ROWS_BETWEEN_REVIEWS, budget / 64);
    }

    private void emit(Bytes key, int group) throws IOException {
        states.clear();
        for (Aggregate aggregate : aggregates) {
            aggregate.write(group, states);
        }
        emitter.emit(key, states.view(statesView));
    }

    private void emptyTable() throws IOException {
        for (int number = 0; number < table.size(); number++) {
            table.key(number, keyView);
            emit(keyView, FIRST_IN_TABLE + number);
        }
        table.clear();
        resize(1);
        rows = 0;
    }

    void flush() throws IOException {
        endBatch();
        emptyTable();
    }
}
