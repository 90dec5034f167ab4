package dev.mapwright.runtime.shuffle;

import dev.mapwright.runtime.aggregate.Aggregate;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.sort.KeyBatch;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.List;

/**
 * Does a Combiner's work in a bounded hash table, before anything is serialized.
 *
 * <p>The first keys fill a table that fits the processor's cache; in skewed data they are most of the rows. A row with
 * any other key gets a state of its own in a small batch, which is merged into a large table at once, so that its waits
 * for memory overlap. While keys repeat too seldom to pay for a table, batches pass straight through, and now and then
 * it tries again.
 */
public final class Groups {
    /** Takes a finished group. */
    interface Emitter {
        void emit(Bytes key, Bytes states) throws IOException;
    }

    /** The batch's states come first, then the small table's, then the large one's. */
    private static final int FIRST_IN_SMALL = KeyBatch.CAPACITY;

    /** Far less than a core's cache, from which the large table would drive out all but the most frequent keys. */
    private static final long CACHED_BYTES = 200_000;

    private static final int FIRST_TRIAL = 1 << 16;
    private static final int ROWS_PASSED_PER_ROW_TRIED = 16;
    private static final int ROWS_BETWEEN_REVIEWS = 4096;
    private static final int ROWS_PER_NEW_GROUP = 64;
    private static final int REVIEWS_WITHOUT_SMALL = 200;

    private final Shuffle shuffle;
    private final RowEncoder shuffleKey;
    private final Aggregate[] aggregates;
    private final Emitter emitter;
    private final KeyTable small = new KeyTable();
    private final KeyTable large = new KeyTable();
    private final KeyBatch batch = new KeyBatch();
    private final int[] numbers = new int[KeyBatch.CAPACITY];
    private final ByteBuilder states = new ByteBuilder();
    private final Bytes keyView = new Bytes();
    private final Bytes statesView = new Bytes();
    private int capacity;
    private int trialSize = FIRST_TRIAL;
    private long rows;
    private long rowsToPass;
    private boolean isPassing;
    private boolean isBatching;

    /** Rows that the small table was asked for in vain since the last review, and how long it is then left out. */
    private int misses;

    private int reviewsWithoutSmall;

    /** Counts down to the next look at memory: quickly as groups are added, and slowly as their states can grow. */
    private int untilReview = 1;

    Groups(Shuffle shuffle, RowEncoder shuffleKey, Aggregate[] aggregates, Emitter emitter) {
        this.shuffle = shuffle;
        this.shuffleKey = shuffleKey;
        this.aggregates = aggregates;
        this.emitter = emitter;
        resize(1);
        reset(0, FIRST_IN_SMALL);
    }

    /** The number of the group of the shuffle's key, to add this row's values to. It holds only for this row. */
    public int find() throws IOException {
        return find(shuffleKey.record());
    }

    int find(Bytes key) throws IOException {
        if (--untilReview <= 0) {
            review();
        }
        rows++;
        int number = reviewsWithoutSmall > 0 ? KeyTable.ABSENT : small.find(key);
        return number != KeyTable.ABSENT ? FIRST_IN_SMALL + number : add(key);
    }

    private int add(Bytes key) throws IOException {
        if (isBatching) {
            misses++;
            if (batch.isFull()) {
                endBatch();
            }
            return batch.add(key);
        }
        int number = small.add(key);
        startGroups(number);
        untilReview -= ROWS_PER_NEW_GROUP + key.length() / 64;
        return FIRST_IN_SMALL + number;
    }

    private int groups() {
        return small.size() + large.size();
    }

    /** Gives states to the tables' keys from a number on. */
    private void startGroups(int from) {
        if (groups() > capacity) {
            resize(Math.max(groups(), 2 * capacity));
        }
        reset(FIRST_IN_SMALL + from, FIRST_IN_SMALL + groups());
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
            aggregate.resize(FIRST_IN_SMALL + groups);
        }
    }

    private void endBatch() throws IOException {
        if (isPassing) {
            passBatch();
        } else {
            mergeBatch();
        }
        batch.clear();
    }

    private void passBatch() throws IOException {
        for (int index = 0; index < batch.size(); index++) {
            emit(batch.key(index), index);
        }
        reset(0, batch.size());
        rowsToPass -= batch.size();
        rows = 0;
    }

    private void mergeBatch() {
        int known = groups();
        large.addAll(batch, numbers);
        startGroups(known);
        int first = FIRST_IN_SMALL + small.size();
        for (int index = 0; index < batch.size(); index++) {
            numbers[index] += first;
        }
        for (Aggregate aggregate : aggregates) {
            aggregate.fetch(numbers, batch.size());
            for (int index = 0; index < batch.size(); index++) {
                aggregate.move(index, numbers[index]);
            }
        }
        // Long keys fill memory faster than rows are counted.
        untilReview -= batch.bytes() / 256;
    }

    /** Empties the tables if they are full or not worth having, and chooses how to take the next rows. */
    private void review() throws IOException {
        endBatch();
        long budget = shuffle.bytesForEachTable();
        long held = small.heldBytes() + large.heldBytes();
        for (Aggregate aggregate : aggregates) {
            held += aggregate.heldBytes(capacity);
        }
        long groups = groups();
        long repeats = rows - groups;
        // From n rows with r repeats, there are about n * n / 2r keys in all.
        boolean willNotFit = groups >= trialSize && 4.0 * repeats * budget < (double) groups * held;
        if (groups > 0 && (held > budget || willNotFit)) {
            if (repeats < groups / 2) {
                rowsToPass = rows * ROWS_PASSED_PER_ROW_TRIED;
                trialSize = (int) Math.min(2L * trialSize, Integer.MAX_VALUE);
            }
            emptyTables();
            held = 0;
        }
        isPassing = rowsToPass > 0;
        isBatching = isPassing || large.size() > 0 || held > Math.min(CACHED_BYTES, budget / 2);
        untilReview = (int) Math.min(ROWS_BETWEEN_REVIEWS, budget / 64);
        // A key may then be in both tables, which only means that the reducer merges two states.
        boolean isSmallUseless = reviewsWithoutSmall == 0 && misses > untilReview - untilReview / 4;
        reviewsWithoutSmall =
                !isBatching ? 0 : isSmallUseless ? REVIEWS_WITHOUT_SMALL : Math.max(0, reviewsWithoutSmall - 1);
        misses = 0;
    }

    private void emit(Bytes key, int group) throws IOException {
        states.clear();
        for (Aggregate aggregate : aggregates) {
            aggregate.write(group, states);
        }
        emitter.emit(key, states.view(statesView));
    }

    private void emptyTables() throws IOException {
        int group = FIRST_IN_SMALL;
        for (KeyTable table : List.of(small, large)) {
            for (int number = 0; number < table.size(); number++) {
                table.key(number, keyView);
                emit(keyView, group++);
            }
            table.clear();
        }
        resize(1);
        rows = 0;
    }

    void flush() throws IOException {
        endBatch();
        emptyTables();
    }
}
