package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import java.io.IOException;
import java.util.Arrays;

/** Collects records in memory, and hands them over as a run sorted by partition and key. */
public final class RunBuffer {
    /** Takes the records of a run, in order. */
    public interface Consumer {
        void accept(int partition, RecordView record) throws IOException;
    }

    /** A record's offset and partition here, and its words and spare offset in the sort. */
    private static final int BYTES_PER_RECORD = 32;

    private final ByteBuilder records = new ByteBuilder();
    private final RadixSort sort = new RadixSort();
    private final int partitionCount;
    private final long budget;
    private int[] offsets = new int[256];
    private int[] partitions = new int[256];
    private int[] sortedOffsets = new int[0];
    private int size;

    public RunBuffer(int partitionCount, long budget) {
        this.partitionCount = partitionCount;
        this.budget = budget;
    }

    /** Starts a record, and returns the builder to append its key and value to. */
    public ByteBuilder add(int partition, int keyLength, int valueLength) {
        if (size == offsets.length) {
            grow();
        }
        offsets[size] = records.length();
        partitions[size++] = partition;
        return Records.putHeader(records, keyLength, valueLength);
    }

    /** Growing copies and clears memory, so it takes few steps, the last of them to about what the budget will hold. */
    private void grow() {
        double fitting = 1.02 * budget / (records.length() + (double) size * BYTES_PER_RECORD);
        double factor = Math.max(1.1, fitting < 6 ? fitting : 4);
        offsets = Arrays.copyOf(offsets, (int) (size * factor) + 1);
        partitions = Arrays.copyOf(partitions, offsets.length);
        records.growTo((long) (records.length() * factor));
    }

    public int size() {
        return size;
    }

    public boolean isFull() {
        return records.length() + (long) size * BYTES_PER_RECORD >= budget;
    }

    /** Sorts the records, hands them over, and forgets them. */
    public void drain(Consumer consumer) throws IOException {
        int[] ends = groupByPartition();
        byte[] array = records.array();
        int start = 0;
        for (int partition = 0; partition < partitionCount; partition++) {
            int current = partition;
            sort.sort(array, sortedOffsets, start, ends[partition], record -> consumer.accept(current, record));
            start = ends[partition];
        }
        clear();
    }

    public void clear() {
        records.clear();
        size = 0;
    }

    /** Fills {@link #sortedOffsets} partition by partition, and returns where each ends. */
    private int[] groupByPartition() {
        if (sortedOffsets.length < size) {
            sortedOffsets = new int[offsets.length];
        }
        int[] next = new int[partitionCount + 1];
        for (int index = 0; index < size; index++) {
            next[partitions[index] + 1]++;
        }
        for (int partition = 0; partition < partitionCount; partition++) {
            next[partition + 1] += next[partition];
        }
        for (int index = 0; index < size; index++) {
            sortedOffsets[next[partitions[index]]++] = offsets[index];
        }
        return next;
    }
}
