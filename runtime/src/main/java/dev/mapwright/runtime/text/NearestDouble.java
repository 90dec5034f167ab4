package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.Decimal;

/** Rounds a decimal number to a double correctly, by the methods of Clinger and of Eisel and Lemire. */
public final class NearestDouble {
    private static final long EXACT_IN_DOUBLE = 1L << 53;
    private static final int FRACTION_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;
    /** The bits of a product below those that a double and its rounding bit take. */
    private static final long SPARE_BITS = 0x1FF;

    private NearestDouble() {}

    /** The double nearest to digits (not negative) times a power of ten; infinity when it is too large. */
    public static double of(long digits, long exponent) {
        if (digits <= EXACT_IN_DOUBLE && exponent <= 0 && exponent >= -Decimal.LONG_DIGITS) {
            return digits / (double) Decimal.powerOfTen((int) -exponent);
        }
        double quick = digits == 0 || Math.abs(exponent) > PowerOfTen.MAX_EXPONENT
                ? Double.NaN
                : fromWideProduct(digits, (int) exponent);
        return Double.isNaN(quick) ? Double.parseDouble(digits + "e" + exponent) : quick;
    }

    /** NaN when the product is too close to call, or the result is not a normal double. */
    private static double fromWideProduct(long digits, int exponent) {
        int shift = Long.numberOfLeadingZeros(digits);
        long normalized = digits << shift;
        PowerOfTen power = PowerOfTen.of(exponent);
        long carried = PowerOfTen.unsignedMultiplyHigh(normalized, power.low());
        long low = normalized * power.high() + carried;
        long high = PowerOfTen.unsignedMultiplyHigh(normalized, power.high())
                + (Long.compareUnsigned(low, carried) < 0 ? 1 : 0);
        int topBit = (int) (high >>> 63);
        long significand = high >>> (topBit + 9);
        boolean mayCarry = (high & SPARE_BITS) == SPARE_BITS && low == -1;
        boolean mayTie = (high & SPARE_BITS) == 0 && low == 0 && (significand & 3) == 1;
        int biased = PowerOfTen.floorLog2(exponent) + 63 + EXPONENT_BIAS - shift + topBit;
        if (mayCarry || mayTie || biased < 1 || biased > 2 * EXPONENT_BIAS) {
            return Double.NaN;
        }
        // The significand's leading one, or its carry, adds itself to the exponent.
        return Double.longBitsToDouble(((biased - 1L) << FRACTION_BITS) + ((significand + 1) >>> 1));
    }
}
