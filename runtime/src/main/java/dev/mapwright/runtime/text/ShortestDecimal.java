package dev.mapwright.runtime.text;

import java.math.BigDecimal;

/**
 * Finds the decimal with the fewest digits that reads back as a given double, by Giulietti's Schubfach method. Java
 * 17's own printing sometimes gives more digits.
 */
public final class ShortestDecimal {
    private static final int FRACTION_BITS = 52;
    private static final long LEADING_ONE = 1L << FRACTION_BITS;
    private static final int EXPONENT_BIAS = 1075;

    private ShortestDecimal() {}

    /** The digits of a finite double's magnitude, which may end in zeros. They are to be scaled by {@link #exponent}. */
    public static long digits(double value) {
        if (value == 0) {
            return 0;
        }
        long fraction = Double.doubleToRawLongBits(value) & (LEADING_ONE - 1);
        long significand = Math.abs(value) < Double.MIN_NORMAL ? fraction : fraction | LEADING_ONE;
        int exponent = exponent(value);
        int shift = binaryExponent(value) + PowerOfTen.floorLog2(-exponent) + 1;
        PowerOfTen power = PowerOfTen.of(-exponent);
        // In quarters of a last digit: the value, and the range that rounds to it.
        long odd = significand & 1;
        long middle = scale(power, (4 * significand) << shift);
        long lower = scale(power, (4 * significand - (isCloserToLower(value) ? 1 : 2)) << shift) + odd;
        long upper = scale(power, (4 * significand + 2) << shift) - odd;

        long below = middle >> 2;
        long shorter = below / 10 * 10;
        boolean shorterFits = lower <= 4 * shorter;
        if (below >= 10 && shorterFits != (4 * (shorter + 10) <= upper)) {
            return shorterFits ? shorter : shorter + 10;
        }
        boolean belowFits = lower <= 4 * below;
        if (belowFits != (4 * (below + 1) <= upper)) {
            return belowFits ? below : below + 1;
        }
        return middle + (below & 1) > 4 * below + 2 ? below + 1 : below;
    }

    /** The power of ten that the last of the {@link #digits} stands for. */
    public static int exponent(double value) {
        return (binaryExponent(value) * 1_262_611 - (isCloserToLower(value) ? 524_031 : 0)) >> 22;
    }

    /** The number that a double prints as. */
    public static BigDecimal toBigDecimal(double value) {
        return BigDecimal.valueOf(value < 0 ? -digits(value) : digits(value), -exponent(value))
                .stripTrailingZeros();
    }

    private static int binaryExponent(double value) {
        return Math.max(Math.getExponent(value) + Double.MAX_EXPONENT, 1) - EXPONENT_BIAS;
    }

    /** Below a power of two, doubles lie twice as close together. */
    private static boolean isCloserToLower(double value) {
        return (Double.doubleToRawLongBits(value) & (LEADING_ONE - 1)) == 0 && Math.abs(value) > Double.MIN_NORMAL;
    }

    /** The top word of a product, made odd when it is not exact. */
    private static long scale(PowerOfTen power, long factor) {
        long carried = PowerOfTen.unsignedMultiplyHigh(power.low() + 1, factor);
        long low = power.high() * factor + carried;
        long high = PowerOfTen.unsignedMultiplyHigh(power.high(), factor)
                + (Long.compareUnsigned(low, carried) < 0 ? 1 : 0);
        return (low >>> 1) == 0 ? high : high | 1;
    }
}
