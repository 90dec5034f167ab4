package dev.mapwright.runtime.function.number;

import dev.mapwright.runtime.value.Decimal;
import java.math.RoundingMode;

/** Rounds in longs where they suffice. The modes are HALF_UP (away from zero), FLOOR and CEILING. */
public final class Rounding {
    private Rounding() {}

    /** Divides by a power of ten that fits in a long. */
    public static long dropDigits(long value, int count, RoundingMode mode) {
        long unit = Decimal.powerOfTen(count);
        long quotient = value / unit;
        long rest = value - quotient * unit;
        boolean movesAway = switch (mode) {
            case FLOOR -> rest < 0;
            case CEILING -> rest > 0;
            default -> 2 * Math.abs(rest) >= unit;
        };
        return movesAway ? quotient + Long.signum(rest) : quotient;
    }

    /** The number with exactly this many digits after the point. */
    public static Decimal toScale(Decimal value, int scale, RoundingMode mode, Decimal into) {
        int dropped = value.scale() - scale;
        if (dropped <= 0) {
            return into.setWidened(value, scale);
        }
        return value.isWide() || dropped > Decimal.LONG_DIGITS
                ? into.set(value.toBigDecimal().setScale(scale, mode))
                : into.set(dropDigits(value.unscaled(), dropped, mode), scale);
    }
}
