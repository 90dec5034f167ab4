package dev.mapwright.runtime.sort;

import java.util.Arrays;

/**
 * Sorts records by key, most significant bits first. It moves only each record's offset and eight bytes of its key,
 * and goes back to the record for the next eight when those are all alike.
 */
final class RadixSort {
    private static final int SMALL_RANGE = 28;
    private static final int MAX_DIGIT_BITS = 12;

    private final RecordView record = new RecordView();
    private final int[] counts = new int[(1 << MAX_DIGIT_BITS) + 1];
    private long[] words = new long[0];
    private long[] spareWords = new long[0];
    private int[] spareOffsets = new int[0];
    /** Ranges still to sort, as from, to and depth. Keys with long common prefixes would overflow the call stack. */
    private int[] pending = new int[96];

    private int pendingSize;
    private byte[] array = new byte[0];
    private int[] offsets = new int[0];

    /** Sorts a range of offsets of records in an array. */
    void sort(byte[] records, int[] recordOffsets, int from, int to) {
        array = records;
        offsets = recordOffsets;
        if (words.length < to) {
            words = new long[offsets.length];
            spareWords = new long[offsets.length];
            spareOffsets = new int[offsets.length];
        }
        descend(from, to, 0);
        while (pendingSize > 0) {
            pendingSize -= 3;
            sortRange(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2]);
        }
    }

    /** Loads the words at a depth and queues the range, unless every key has ended. */
    private void descend(int from, int to, int depth) {
        int longest = 0;
        for (int index = from; index < to; index++) {
            record.moveTo(array, offsets[index]);
            words[index] = record.keyWord(depth);
            longest = Math.max(longest, record.keyLength());
        }
        if (longest > depth) {
            queue(from, to, depth);
        }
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
            descend(from, to, depth + Long.BYTES);
        } else {
            distribute(from, to, depth, Long.SIZE - Long.numberOfLeadingZeros(differing));
        }
    }

    private void distribute(int from, int to, int depth, int differingBits) {
        int bits = Math.min(
                Math.min(differingBits, MAX_DIGIT_BITS), Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
        int shift = differingBits - bits;
        int mask = (1 << bits) - 1;
        Arrays.fill(counts, 0, mask + 2, 0);
        for (int index = from; index < to; index++) {
            counts[digit(words[index], shift, mask) + 1]++;
        }
        counts[0] = from;
        for (int digit = 0; digit < mask; digit++) {
            counts[digit + 1] += counts[digit];
        }
        for (int index = from; index < to; index++) {
            int target = counts[digit(words[index], shift, mask)]++;
            spareWords[target] = words[index];
            spareOffsets[target] = offsets[index];
        }
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareOffsets, from, offsets, from, to - from);
        int start = from;
        for (int digit = 0; digit <= mask; digit++) {
            int end = counts[digit];
            if (end - start > 1) {
                queue(start, end, depth);
            }
            start = end;
        }
    }

    private static int digit(long word, int shift, int mask) {
        return (int) ((word ^ Long.MIN_VALUE) >>> shift) & mask;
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
        int start = from;
        while (start < to) {
            int end = start + 1;
            while (end < to && words[end] == words[start]) {
                end++;
            }
            if (end - start > 1) {
                descend(start, end, depth + Long.BYTES);
            }
            start = end;
        }
    }
}
