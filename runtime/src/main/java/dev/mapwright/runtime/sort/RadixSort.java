package dev.mapwright.runtime.sort;

import java.io.IOException;
import java.util.Arrays;

/**
 * Sorts records by key, most significant bits first. It moves only each record's offset and eight bytes of its key,
 * and goes back to the record for the next eight when those are all alike.
 */
final class RadixSort {
    /** Takes the records in order. */
    interface Consumer {
        void accept(RecordView record) throws IOException;
    }

    private static final int SMALL_RANGE = 28;
    /** So many records stay in the processor's cache while they are sorted and handed over. */
    private static final int CACHED_RANGE = 4096;

    private static final int FETCHED_TOGETHER = 64;
    private static final int MAX_DIGIT_BITS = 12;

    private final RecordView record = new RecordView();
    private final int[] counts = new int[(1 << MAX_DIGIT_BITS) + 1];
    private long[] words = new long[0];
    private long[] spareWords = new long[0];
    private int[] spareOffsets = new int[0];
    /** Ranges still to sort, as from, to and depth. Keys with long common prefixes would overflow the call stack. */
    private int[] pending = new int[96];

    private int pendingSize;
    private int longestKey;
    private byte[] array = new byte[0];
    private int[] offsets = new int[0];

    /** What {@link #fetch} read, kept so that the compiler cannot leave its reads out. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    /** Sorts a range of offsets of records in an array, and hands the records over. */
    void sort(byte[] records, int[] recordOffsets, int from, int to, Consumer consumer) throws IOException {
        array = records;
        offsets = recordOffsets;
        if (words.length < to) {
            words = new long[offsets.length];
            spareWords = new long[offsets.length];
            spareOffsets = new int[offsets.length];
        }
        longestKey = Integer.MAX_VALUE;
        longestKey = descend(from, to, 0);
        int handedTo = from;
        int fetchedTo = from;
        // Ranges come off the stack from left to right, so all before one is in order.
        while (pendingSize > 0) {
            pendingSize -= 3;
            int start = pending[pendingSize];
            int end = pending[pendingSize + 1];
            if (start >= fetchedTo && end - start <= CACHED_RANGE && end - start > SMALL_RANGE) {
                hand(handedTo, start, consumer);
                fetch(start, end);
                handedTo = start;
                fetchedTo = end;
            }
            sortRange(start, end, pending[pendingSize + 2]);
        }
        hand(handedTo, to, consumer);
    }

    /** Brings records into the cache. Reads that depend on nothing overlap, where one at a time would each wait. */
    private void fetch(int from, int to) {
        int sum = 0;
        int last = array.length - 1;
        for (int index = from; index < to; index++) {
            sum += array[offsets[index]] + array[Math.min(offsets[index] + 48, last)];
        }
        fetched = sum;
    }

    private void hand(int from, int to, Consumer consumer) throws IOException {
        for (int start = from; start < to; start += FETCHED_TOGETHER) {
            int end = Math.min(to, start + FETCHED_TOGETHER);
            fetch(start, end);
            for (int index = start; index < end; index++) {
                record.moveTo(array, offsets[index]);
                consumer.accept(record);
            }
        }
    }

    /** Loads the words at a depth and queues the range, unless every key has ended. Returns the longest key's length. */
    private int descend(int from, int to, int depth) {
        if (depth >= longestKey) {
            return longestKey;
        }
        int longest = 0;
        for (int index = from; index < to; index++) {
            record.moveTo(array, offsets[index]);
            words[index] = record.keyWord(depth);
            longest = Math.max(longest, record.keyLength());
        }
        if (longest > depth) {
            queue(from, to, depth);
        }
        return longest;
    }

    /** Goes on with a range whose words at a depth are all alike. */
    private void descendPast(int from, int to, int depth) {
        int next = depth + Long.BYTES;
        descend(from, to, longestKey > next + 2 * Long.BYTES ? sharedDepth(from, to, next) : next);
    }

    /** How far from a depth on all keys of a range are alike. One pass then does for a prefix of any length. */
    private int sharedDepth(int from, int to, int depth) {
        record.moveTo(array, offsets[from]);
        int first = record.keyStart();
        int shared = record.keyLength();
        for (int index = from + 1; index < to && shared > depth; index++) {
            record.moveTo(array, offsets[index]);
            int limit = Math.max(depth, Math.min(shared, record.keyLength()));
            int mismatch = Arrays.mismatch(
                    array, first + depth, first + limit, array, record.keyStart() + depth, record.keyStart() + limit);
            shared = mismatch < 0 ? limit : depth + mismatch;
        }
        return Math.max(depth, shared);
    }

    private void queue(int from, int to, int depth) {
        if (pendingSize == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingSize);
        }
        pending[pendingSize++] = from;
        pending[pendingSize++] = to;
        pending[pendingSize++] = depth;
    }

    private void sortRange(int from, int to, int depth) {
        if (to - from <= SMALL_RANGE) {
            insertionSort(from, to, depth);
            return;
        }
        long differing = 0;
        long first = words[from];
        for (int index = from; index < to; index++) {
            differing |= words[index] ^ first;
        }
        if (differing == 0) {
            descendPast(from, to, depth);
        } else {
            distribute(from, to, depth, differing);
        }
    }

    private void distribute(int from, int to, int depth, long differing) {
        Digit digit = Digit.within(
                differing, Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from)));
        int mask = digit.largest();
        Arrays.fill(counts, 0, mask + 2, 0);
        for (int index = from; index < to; index++) {
            counts[digit.of(words[index]) + 1]++;
        }
        counts[0] = from;
        for (int value = 0; value < mask; value++) {
            counts[value + 1] += counts[value];
        }
        for (int index = from; index < to; index++) {
            int target = counts[digit.of(words[index])]++;
            spareWords[target] = words[index];
            spareOffsets[target] = offsets[index];
        }
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareOffsets, from, offsets, from, to - from);
        for (int value = mask; value >= 0; value--) {
            int start = value == 0 ? from : counts[value - 1];
            if (counts[value] - start > 1) {
                queue(start, counts[value], depth);
            }
        }
    }

    private void insertionSort(int from, int to, int depth) {
        for (int index = from + 1; index < to; index++) {
            long word = words[index];
            int offset = offsets[index];
            int place = index;
            for (; place > from && words[place - 1] > word; place--) {
                words[place] = words[place - 1];
                offsets[place] = offsets[place - 1];
            }
            words[place] = word;
            offsets[place] = offset;
        }
        int end = to;
        while (end > from) {
            int start = end - 1;
            while (start > from && words[start - 1] == words[start]) {
                start--;
            }
            if (end - start > 1) {
                descendPast(start, end, depth);
            }
            end = start;
        }
    }
}
