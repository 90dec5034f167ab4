package dev.mapwright.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * An exact decimal of up to 38 digits: a {@code long} and a scale, which widens to a BigInteger only when the long
 * would overflow. Each {@code set} method stores its result in this object and returns it.
 */
public final class Decimal implements Comparable<Decimal> {
    public static final int MAX_PRECISION = 38;
    /** Any number of this many digits fits in a long. */
    public static final int LONG_DIGITS = 18;

    private static final long[] POWERS_OF_TEN = new long[LONG_DIGITS + 1];
    private static final BigInteger OVERFLOW = BigInteger.TEN.pow(MAX_PRECISION);
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    static {
        POWERS_OF_TEN[0] = 1;
        for (int exponent = 1; exponent <= LONG_DIGITS; exponent++) {
            POWERS_OF_TEN[exponent] = POWERS_OF_TEN[exponent - 1] * 10;
        }
    }

    private long unscaled;
    private int scale;
    /** Set only when the unscaled value does not fit in a long. */
    private @Nullable BigInteger wide;

    public static Decimal of(String literal) {
        return new Decimal().set(new BigDecimal(literal));
    }

    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    public Decimal set(long unscaled, int scale) {
        this.unscaled = unscaled;
        this.scale = scale;
        if (wide != null) {
            wide = null;
        }
        return this;
    }

    public Decimal set(BigInteger unscaled, int scale) {
        if (unscaled.bitLength() < Long.SIZE) {
            return set(unscaled.longValue(), scale);
        }
        if (unscaled.abs().compareTo(OVERFLOW) >= 0) {
            throw new BadRecordException("decimal overflow: " + new BigDecimal(unscaled, scale).toPlainString()
                    + " has more than " + MAX_PRECISION + " digits");
        }
        this.wide = unscaled;
        this.scale = scale;
        return this;
    }

    public Decimal set(BigDecimal value) {
        return set(value.unscaledValue(), value.scale());
    }

    public Decimal set(Decimal other) {
        return other.wide == null ? set(other.unscaled, other.scale) : set(other.wide, other.scale);
    }

    /** The same number with at least as many digits after the point. */
    public Decimal setWidened(Decimal value, int newScale) {
        long factor = value.factorTo(newScale);
        return factor != 0 && productFits(value.unscaled, factor)
                ? set(value.unscaled * factor, newScale)
                : set(value.toBigDecimal().setScale(newScale, RoundingMode.UNNECESSARY));
    }

    public Decimal setWidened(long value, int newScale) {
        return setWidened(set(value, 0), newScale);
    }

    public Decimal setSum(Decimal left, Decimal right) {
        return setSum(left, right, 1);
    }

    public Decimal setDifference(Decimal left, Decimal right) {
        return setSum(left, right, -1);
    }

    private Decimal setSum(Decimal left, Decimal right, int sign) {
        int newScale = Math.max(left.scale, right.scale);
        long leftFactor = left.factorTo(newScale);
        long rightFactor = right.factorTo(newScale) * sign;
        if (leftFactor != 0
                && rightFactor != 0
                && productFits(left.unscaled, leftFactor)
                && productFits(right.unscaled, rightFactor)) {
            long first = left.unscaled * leftFactor;
            long second = right.unscaled * rightFactor;
            long sum = first + second;
            if (((first ^ sum) & (second ^ sum)) >= 0) {
                return set(sum, newScale);
            }
        }
        return set(left.toBigDecimal().add(right.toBigDecimal().multiply(BigDecimal.valueOf(sign))));
    }

    public Decimal setProduct(Decimal left, Decimal right) {
        return left.wide == null && right.wide == null && productFits(left.unscaled, right.unscaled)
                ? set(left.unscaled * right.unscaled, left.scale + right.scale)
                : set(left.toBigDecimal().multiply(right.toBigDecimal()));
    }

    public Decimal setRemainder(Decimal left, Decimal right) {
        if (right.signum() == 0) {
            throw new BadRecordException("division by zero: " + left + " % " + right);
        }
        if (left.wide == null && right.wide == null && left.scale == right.scale) {
            return set(left.unscaled % right.unscaled, left.scale);
        }
        BigDecimal remainder = left.toBigDecimal().remainder(right.toBigDecimal());
        return set(remainder.setScale(Math.max(left.scale, right.scale), RoundingMode.UNNECESSARY));
    }

    public Decimal setNegated(Decimal value) {
        return value.wide == null && value.unscaled != Long.MIN_VALUE
                ? set(-value.unscaled, value.scale)
                : set(value.toBigDecimal().negate());
    }

    /** What to multiply the unscaled value by to reach a larger scale, or 0 when longs cannot do it. */
    private long factorTo(int newScale) {
        return wide == null && newScale - scale <= LONG_DIGITS ? POWERS_OF_TEN[newScale - scale] : 0;
    }

    private static boolean productFits(long left, long right) {
        return Math.multiplyHigh(left, right) == ((left * right) >> 63);
    }

    public boolean isWide() {
        return wide != null;
    }

    /** The digits of a value that is not {@link #isWide wide}. */
    public long unscaled() {
        return unscaled;
    }

    public BigInteger unscaledWide() {
        return wide == null ? BigInteger.valueOf(unscaled) : wide;
    }

    public int scale() {
        return scale;
    }

    public int signum() {
        return wide == null ? Long.signum(unscaled) : wide.signum();
    }

    /** Whether the unscaled value has at most this many digits. */
    public boolean fits(int precision) {
        if (wide == null && precision <= LONG_DIGITS) {
            return unscaled < POWERS_OF_TEN[precision] && unscaled > -POWERS_OF_TEN[precision];
        }
        return wide == null || toBigDecimal().precision() <= precision;
    }

    public BigDecimal toBigDecimal() {
        return wide == null ? BigDecimal.valueOf(unscaled, scale) : new BigDecimal(wide, scale);
    }

    /** The nearest double. */
    public double toDouble() {
        if (wide == null && scale <= LONG_DIGITS && unscaled < EXACT_IN_DOUBLE && unscaled > -EXACT_IN_DOUBLE) {
            return unscaled / (double) POWERS_OF_TEN[scale];
        }
        // Java 17's BigDecimal.doubleValue can be one bit off.
        return Double.parseDouble(toBigDecimal().toString());
    }

    @Override
    public int compareTo(Decimal other) {
        int common = Math.max(scale, other.scale);
        long factor = factorTo(common);
        long otherFactor = other.factorTo(common);
        return factor != 0
                        && otherFactor != 0
                        && productFits(unscaled, factor)
                        && productFits(other.unscaled, otherFactor)
                ? Long.compare(unscaled * factor, other.unscaled * otherFactor)
                : toBigDecimal().compareTo(other.toBigDecimal());
    }

    @Override
    public String toString() {
        return toBigDecimal().toPlainString();
    }
}
