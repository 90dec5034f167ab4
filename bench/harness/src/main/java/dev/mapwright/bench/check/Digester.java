package dev.mapwright.bench.check;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;

/** Digests tab-separated rows, one at a time. */
final class Digester {
    private static final long PRIME = 0x100000001b3L;

    private final boolean ordered;
    private final int[] doubleColumns;
    private final double[] values;
    private final double[] sums;
    private final double[] squares;
    private long rows;
    private long exact;

    Digester(boolean ordered, Set<Integer> approximateColumns) {
        this.ordered = ordered;
        doubleColumns =
                approximateColumns.stream().mapToInt(Integer::intValue).sorted().toArray();
        values = new double[doubleColumns.length];
        sums = new double[doubleColumns.length];
        squares = new double[doubleColumns.length];
    }

    /** Adds a row; the folder that it was found in is part of it. */
    void add(String folder, String row) {
        Arrays.fill(values, 0);
        long hash = folder.hashCode();
        int nextDouble = 0;
        for (int start = 0, column = 1; start <= row.length(); column++) {
            int tab = row.indexOf('\t', start);
            int end = tab < 0 ? row.length() : tab;
            if (nextDouble < doubleColumns.length && doubleColumns[nextDouble] == column) {
                values[nextDouble++] = start == end ? 0 : Double.parseDouble(row.substring(start, end));
                hash += start == end ? 1 : 0; // A null is not a zero.
            } else {
                for (int index = start; index < end; index++) {
                    hash = (hash ^ row.charAt(index)) * PRIME;
                }
            }
            hash = mix(hash + column);
            start = end + 1;
        }
        rows++;
        exact = ordered ? mix(exact + hash) : exact + hash;
        double weight = hash / 0x1p63 + (hash < 0 ? -1 : 1);
        for (int index = 0; index < values.length; index++) {
            sums[index] += weight * values[index];
            squares[index] += values[index] * values[index];
        }
    }

    Digest finish() {
        return new Digest(
                rows,
                exact,
                IntStream.range(0, sums.length)
                        .mapToObj(index -> new Digest.Weighted(sums[index], Math.sqrt(squares[index])))
                        .toList());
    }

    /** SplitMix64's finalizer. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
