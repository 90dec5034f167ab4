package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.Decimal;
import java.math.BigDecimal;

/** An exact, interpolated percentile of values that arrive in order. It keeps only the two around its position. */
public final class Percentile {
    private final BigDecimal fraction;
    private long lowIndex;
    private long seen;
    private BigDecimal weightOfHigh = BigDecimal.ZERO;
    private BigDecimal low = BigDecimal.ZERO;
    private BigDecimal high = BigDecimal.ZERO;

    /** Takes a number from 0 to 1; the median is 0.5. */
    public Percentile(String fraction) {
        this.fraction = new BigDecimal(fraction);
    }

    /** Starts on a group of this many values. */
    public void start(long count) {
        BigDecimal position = fraction.multiply(BigDecimal.valueOf(Math.max(count - 1, 0)));
        lowIndex = position.longValue();
        weightOfHigh = position.subtract(BigDecimal.valueOf(lowIndex));
        seen = 0;
    }

    /** The place, from 0, of the first value that it needs. */
    public long lowIndex() {
        return lowIndex;
    }

    /** Counts values before that one without being given them. */
    public void skip(long count) {
        seen += count;
    }

    public void add(long value, long times) {
        if (passes(times)) {
            keep(BigDecimal.valueOf(value), times);
        }
    }

    public void add(double value, long times) {
        if (passes(times)) {
            keep(new BigDecimal(value), times);
        }
    }

    public void add(Decimal value, long times) {
        if (passes(times)) {
            keep(value.toBigDecimal(), times);
        }
    }

    /** Counts the next values, and says whether either of the two that matter is among them. */
    private boolean passes(long times) {
        seen += times;
        return seen > lowIndex && seen - times <= lowIndex + 1;
    }

    private void keep(BigDecimal value, long times) {
        if (seen - times <= lowIndex) {
            low = value;
        }
        high = value;
    }

    public boolean hasResult() {
        return seen > 0;
    }

    public double result() {
        return Double.parseDouble(
                        low.add(high.subtract(low).multiply(weightOfHigh)).toString())
                + 0.0;
    }
}
