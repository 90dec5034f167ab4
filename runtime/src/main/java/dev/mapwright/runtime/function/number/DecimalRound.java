package dev.mapwright.runtime.function.number;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Decimal;
import java.math.RoundingMode;

/** A decimal rounded half away from zero. Its scale never grows, and never falls below 0. */
public final class DecimalRound {
    private final Decimal result = new Decimal();

    @SpecFunction(value = "round(x decimal, digits long) -> rounded", canFail = true)
    public Decimal of(Decimal value, long digits) {
        if (digits >= 0) {
            return Rounding.toScale(value, (int) Math.min(digits, value.scale()), RoundingMode.HALF_UP, result);
        }
        int scale = (int) Math.max(digits, -Decimal.MAX_PRECISION - 1);
        return result.set(
                value.toBigDecimal().setScale(scale, RoundingMode.HALF_UP).toBigInteger(), 0);
    }

    @SpecFunction("round(x decimal) -> rounded")
    public Decimal of(Decimal value) {
        return of(value, 0);
    }
}
