package dev.mapwright.runtime.text;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The leading 128 bits of a power of ten, rounded down. Each is computed when it is first needed. */
record PowerOfTen(long high, long low) {
    static final int MAX_EXPONENT = 350;

    /** Threads may race to fill a slot: they store equal values, whose fields are final. */
    private static final @Nullable PowerOfTen[] KNOWN = new PowerOfTen[2 * MAX_EXPONENT + 1];

    static PowerOfTen of(int exponent) {
        PowerOfTen power = KNOWN[exponent + MAX_EXPONENT];
        if (power == null) {
            power = compute(exponent);
            KNOWN[exponent + MAX_EXPONENT] = power;
        }
        return power;
    }

    private static PowerOfTen compute(int exponent) {
        BigInteger magnitude = BigInteger.TEN.pow(Math.abs(exponent));
        int shift = 127 - floorLog2(exponent);
        BigInteger bits = exponent >= 0
                ? magnitude.shiftLeft(shift)
                : BigInteger.ONE.shiftLeft(shift).divide(magnitude);
        return new PowerOfTen(bits.shiftRight(Long.SIZE).longValue(), bits.longValue());
    }

    /** The position of the highest bit of 10 to this power. */
    static int floorLog2(int exponent) {
        return (exponent * 1_741_647) >> 19;
    }

    /** Java 17 lacks this method of Math. */
    static long unsignedMultiplyHigh(long left, long right) {
        return Math.multiplyHigh(left, right) + ((left >> 63) & right) + ((right >> 63) & left);
    }
}
