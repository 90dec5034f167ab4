package dev.mapwright.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.Encoding;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The sum and average of whole numbers or decimals. Only a final value can overflow, never one on the way. */
public final class ExactSum extends Aggregate {
    private static final long EXACT_IN_DOUBLE = 1L << 53;
    /** So many digits that rounding them again to a double gives the nearest one. */
    private static final MathContext QUOTIENT = new MathContext(80, RoundingMode.HALF_EVEN);

    private final int scale;
    private final Decimal decimal = new Decimal();
    /** Each group's unscaled sum, then its count. */
    private long[] states = new long[2];
    /** What did not fit in the sums above, by group. */
    private final Map<Integer, BigInteger> excess = new HashMap<>();

    /** For whole numbers. */
    public ExactSum() {
        this(0);
    }

    /** For decimals of one scale. */
    public ExactSum(int scale) {
        this.scale = scale;
    }

    public void add(int group, long value) {
        addUnscaled(group, value);
        states[2 * group + 1]++;
    }

    public void add(int group, Decimal value) {
        if (value.isWide()) {
            addExcess(group, value.unscaledWide());
            states[2 * group + 1]++;
        } else {
            add(group, value.unscaled());
        }
    }

    private void addUnscaled(int group, long value) {
        long before = states[2 * group];
        long sum = before + value;
        if (((before ^ sum) & (value ^ sum)) < 0) {
            addExcess(group, BigInteger.valueOf(before));
            sum = value;
        }
        states[2 * group] = sum;
    }

    private void addExcess(int group, BigInteger value) {
        excess.merge(group, value, BigInteger::add);
    }

    private boolean hasExcess(int group) {
        return !excess.isEmpty() && excess.containsKey(group);
    }

    private BigInteger total(int group) {
        return excess.getOrDefault(group, BigInteger.ZERO).add(BigInteger.valueOf(states[2 * group]));
    }

    public boolean hasResult() {
        return states[1] > 0;
    }

    public long longSum() {
        if (!hasExcess(CURRENT)) {
            return states[0];
        }
        BigInteger total = total(CURRENT);
        if (total.bitLength() >= Long.SIZE) {
            throw new BadRecordException(
                    "overflow: the sum " + total + " does not fit in a long; cast the values to decimal(38,0)");
        }
        return total.longValue();
    }

    public Decimal decimalSum() {
        return hasExcess(CURRENT) ? decimal.set(total(CURRENT), scale) : decimal.set(states[0], scale);
    }

    public double average() {
        long sum = states[0];
        long count = states[1];
        if (!hasExcess(CURRENT)
                && sum < EXACT_IN_DOUBLE
                && sum > -EXACT_IN_DOUBLE
                && scale <= Decimal.LONG_DIGITS
                && count < EXACT_IN_DOUBLE / Decimal.powerOfTen(scale)) {
            return sum / (double) (count * Decimal.powerOfTen(scale));
        }
        return Double.parseDouble(new BigDecimal(total(CURRENT), scale)
                .divide(BigDecimal.valueOf(count), QUOTIENT)
                .toString());
    }

    @Override
    public void resize(int groups) {
        states = Arrays.copyOf(states, 2 * groups);
    }

    @Override
    public void reset(int group) {
        states[2 * group] = 0;
        states[2 * group + 1] = 0;
        if (!excess.isEmpty()) {
            excess.remove(group);
        }
    }

    /** Writes the count, negated when the sum after it may be wider than a long. */
    @Override
    public void write(int group, ByteBuilder out) {
        if (hasExcess(group)) {
            Encoding.putLong(out, -states[2 * group + 1]);
            Encoding.putWide(out, total(group));
        } else {
            Encoding.putLong(out, states[2 * group + 1]);
            Encoding.putLong(out, states[2 * group]);
        }
    }

    @Override
    public void move(int from, int to) {
        if (hasExcess(from)) {
            addExcess(to, requireNonNull(excess.get(from)));
        }
        addUnscaled(to, states[2 * from]);
        states[2 * to + 1] += states[2 * from + 1];
        reset(from);
    }

    @Override
    public void merge(Decoder in) {
        long count = in.getLong();
        if (count < 0) {
            addExcess(CURRENT, in.getWide());
            states[1] -= count;
        } else {
            addUnscaled(CURRENT, in.getLong());
            states[1] += count;
        }
    }

    @Override
    public long heldBytes(int groups) {
        return 2L * groups * Long.BYTES + 128L * excess.size();
    }
}
