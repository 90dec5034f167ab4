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
 * any other key gets a state of its own in a {@link KeyBatch}, which is merged into a large table at once. Once that has
 * outgrown the cache too, the batch is a large one, in parts. While keys repeat too seldom to pay for a table, batches
 * pass straight through, and now and then it tries again.
 */
public final class Groups {
    /** Takes a finished group. */
    interface Emitter {
        void emit(Bytes key, Bytes states) throws IOException;
    }

    /** Far less than a core's cache, from which the large table would drive out all but the most frequent keys. */
    private static final long CACHED_BYTES = 200_000;

    /** More parts would each need less cache, but cost more to write to at once. */
    private static final int PARTS = 32;

    private static final long MAX_BATCH_BYTES = 16L << 20;
    private static final int LEAST_PART_CAPACITY = 1024;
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
    private final ByteBuilder states = new ByteBuilder();
    private final Bytes keyView = new Bytes();
    private final Bytes statesView = new Bytes();
    private KeyBatch batch;
    private int[] numbers;

    /** The batch's states come first, then the small table's, then the large one's. */
    private int firstInSmall;

    private int capacity;
    private int trialSize = FIRST_TRIAL;

    /** How many rows the tables' groups stand for. */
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
        use(new KeyBatch());
    }

    /** Only while the batch and the tables are empty, since it moves their states. */
    private void use(KeyBatch empty) {
        batch = empty;
        firstInSmall = batch.capacity();
        numbers = new int[firstInSmall / batch.parts()];
        resize(1);
        reset(0, firstInSmall);
    }

    /** The number of the group of the shuffle's key, to add this row's values to. It holds only for this row. */
    public int find() throws IOException {
        return find(shuffleKey.record());
    }

    int find(Bytes key) throws IOException {
        if (--untilReview <= 0) {
            review();
        }
        int number = reviewsWithoutSmall > 0 ? KeyTable.ABSENT : small.find(key);
        if (number == KeyTable.ABSENT) {
            return isBatching ? addToBatch(key) : addToSmall(key);
        }
        rows++;
        return firstInSmall + number;
    }

    private int addToBatch(Bytes key) throws IOException {
        misses++;
        if (isPassing && aggregates.length == 0) {
            // With no state to wait for, the key need not be kept.
            emitter.emit(key, Shuffle.NOTHING);
            rowsToPass--;
            return 0;
        }
        if (batch.fullPart() != KeyBatch.NO_PART) {
            endPart(batch.fullPart());
            untilReview = batch.parts() > 1 ? 0 : untilReview;
        }
        // Long keys fill memory faster than rows are counted.
        untilReview -= key.length() >> 8;
        return batch.add(key);
    }

    private int addToSmall(Bytes key) {
        rows++;
        int number = small.add(key);
        startGroups(number);
        untilReview -= ROWS_PER_NEW_GROUP + key.length() / 64;
        return firstInSmall + number;
    }

    private int groups() {
        return small.size() + large.size();
    }

    /** Gives states to the tables' keys from a number on. */
    private void startGroups(int from) {
        if (groups() > capacity) {
            // Resizing copies the batch's states too, so it starts with a step of their order.
            resize(Math.max(groups(), Math.max(2 * capacity, firstInSmall / 2)));
        }
        reset(firstInSmall + from, firstInSmall + groups());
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
            aggregate.resize(firstInSmall + groups);
        }
    }

    private void endPart(int part) throws IOException {
        if (isPassing) {
            pass(part);
        } else {
            merge(part);
        }
        batch.clear(part);
    }

    private void pass(int part) throws IOException {
        int start = batch.start(part);
        int end = start + batch.size(part);
        for (int index = start; index < end; index++) {
            emit(batch.key(part, index), index);
        }
        reset(start, end);
        rowsToPass -= batch.size(part);
    }

    private void merge(int part) {
        int known = groups();
        int count = batch.size(part);
        large.addAll(batch, part, numbers);
        startGroups(known);
        int first = firstInSmall + small.size();
        for (int index = 0; index < count; index++) {
            numbers[index] += first;
        }
        for (Aggregate aggregate : aggregates) {
            aggregate.moveAll(batch.start(part), numbers, count);
        }
        rows += count;
    }

    private long heldBytes() {
        long held = small.heldBytes() + large.heldBytes() + batch.heldBytes();
        for (Aggregate aggregate : aggregates) {
            held += aggregate.heldBytes(firstInSmall + capacity);
        }
        return held;
    }

    /** Starts again if the tables are full or not worth having, and chooses how to take the next rows. */
    private void review() throws IOException {
        boolean isInParts = batch.parts() > 1;
        if (!isInParts) {
            endPart(0);
        }
        long budget = shuffle.bytesForEachTable();
        long held = heldBytes();
        long groups = groups();
        long repeats = rows - groups;
        boolean isTrialOver = !isInParts && groups >= trialSize;
        // From n rows with r repeats, there are about n * n / 2r keys in all.
        boolean willNotFit = isTrialOver && 4.0 * repeats * budget < (double) groups * held;
        if ((groups > 0 || isInParts) && (held > budget || willNotFit)) {
            if (repeats < groups / 2) {
                rowsToPass = rows * ROWS_PASSED_PER_ROW_TRIED;
                trialSize = (int) Math.min(2L * trialSize, Integer.MAX_VALUE);
            }
            flush();
            use(new KeyBatch());
        } else if (isTrialOver) {
            // A waiting row takes about half as much as a group, which also has empty slots.
            long partCapacity = Math.min(budget / 6, MAX_BATCH_BYTES) / (held / groups / 2) / PARTS;
            if (partCapacity >= LEAST_PART_CAPACITY) {
                flush();
                use(new KeyBatch(PARTS, (int) partCapacity));
            }
        }
        chooseTables(budget);
    }

    private void chooseTables(long budget) {
        boolean isInParts = batch.parts() > 1;
        isPassing = rowsToPass > 0;
        isBatching = isPassing
                || isInParts
                || large.size() > 0
                || (small.size() > 0 && heldBytes() > Math.min(CACHED_BYTES, budget / 2));
        untilReview = (int) Math.min(ROWS_BETWEEN_REVIEWS, budget / 64);
        // A key may then be in both tables, which only means that the reducer merges two states.
        boolean isSmallUseless = isInParts || (reviewsWithoutSmall == 0 && misses > untilReview - untilReview / 4);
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
        int group = firstInSmall;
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
        for (int part = 0; part < batch.parts(); part++) {
            if (heldBytes() > shuffle.bytesForEachTable()) {
                emptyTables();
            }
            endPart(part);
        }
        emptyTables();
    }
}
