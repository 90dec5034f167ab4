package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.value.EightBytes;

/** One bit for each byte of a buffer, set where the byte is one that is looked for. Making it takes no branches. */
public final class ByteMarks {
    private long[] bits = new long[0];

    /** Marks every byte before the limit that equals a value, and the limit itself. */
    public void mark(byte[] array, int limit, int value) {
        long[] words = reserve(limit);
        long repeated = EightBytes.repeat(value);
        for (int index = 0; index <= limit >>> 6; index++) {
            long matrix = 0;
            for (int row = 0; row < Long.BYTES; row++) {
                long word = EightBytes.get(array, (index << 6) + (row << 3));
                matrix = matrix >>> 1 | EightBytes.matches(word, repeated);
            }
            words[index] = transpose(matrix);
        }
        endAt(limit);
    }

    /** Marks every CR and LF before the limit, and the limit itself. */
    void markLineEnds(byte[] array, int limit) {
        long[] words = reserve(limit);
        for (int index = 0; index <= limit >>> 6; index++) {
            long matrix = 0;
            for (int row = 0; row < Long.BYTES; row++) {
                long word = EightBytes.get(array, (index << 6) + (row << 3));
                matrix = matrix >>> 1
                        | EightBytes.matches(word, '\n' * EightBytes.ONES)
                        | EightBytes.matches(word, '\r' * EightBytes.ONES);
            }
            words[index] = transpose(matrix);
        }
        endAt(limit);
    }

    /** The marks of 64 bytes in each word, the first in the lowest bit. */
    public long[] words() {
        return bits;
    }

    /** The first marked position at or after one that is not past the limit. */
    public int next(int from) {
        int index = from >>> 6;
        long word = bits[index] & (-1L << from);
        while (word == 0) {
            word = bits[++index];
        }
        return (index << 6) + Long.numberOfTrailingZeros(word);
    }

    /** How many positions of a range are marked. */
    public int count(int from, int to) {
        int index = from >>> 6;
        long word = bits[index] & (-1L << from);
        int count = 0;
        while (index < to >>> 6) {
            count += Long.bitCount(word);
            word = bits[++index];
        }
        return count + Long.bitCount(word & ~(-1L << to));
    }

    private long[] reserve(int limit) {
        if (bits.length <= limit >>> 6) {
            bits = new long[(limit >>> 6) + 1];
        }
        return bits;
    }

    private void endAt(int limit) {
        bits[limit >>> 6] = (bits[limit >>> 6] & ~(-1L << limit)) | 1L << limit;
    }

    /** Swaps the rows and columns of 8 by 8 bits. */
    private static long transpose(long matrix) {
        return swap(swap(swap(matrix, 7, 0x00AA00AA00AA00AAL), 14, 0x0000CCCC0000CCCCL), 28, 0x00000000F0F0F0F0L);
    }

    private static long swap(long bits, int distance, long mask) {
        long changed = (bits ^ (bits >>> distance)) & mask;
        return bits ^ changed ^ (changed << distance);
    }
}
