package dev.mapwright.bench.check;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What is kept of an output to compare it with another.
 *
 * @param exact a hash of the rows less their doubles, which depends on their order only where the order counts
 * @param doubles one entry for each column of doubles
 */
public record Digest(long rows, long exact, List<Weighted> doubles) {
    private static final double TOLERANCE = 1e-9;

    /**
     * A column's sum, with each value weighted by the hash of its row, so that values on the wrong rows change it. The
     * weights have both signs, so the sum grows as the norm does and one wrong value shows among millions.
     */
    public record Weighted(double sum, double norm) {
        boolean isNear(Weighted other) {
            return Math.abs(sum - other.sum) <= TOLERANCE * Math.min(norm, other.norm);
        }
    }

    public boolean agreesWith(Digest other) {
        return rows == other.rows
                && exact == other.exact
                && doubles.size() == other.doubles.size()
                && IntStream.range(0, doubles.size())
                        .allMatch(column -> doubles.get(column).isNear(other.doubles.get(column)));
    }
}
