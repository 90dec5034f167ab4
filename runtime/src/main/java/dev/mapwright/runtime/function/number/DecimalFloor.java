package dev.mapwright.runtime.function.number;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Decimal;
import java.math.RoundingMode;

/** A decimal rounded down to a whole number. */
public final class DecimalFloor {
    private final Decimal result = new Decimal();

    @SpecFunction("floor(x decimal) -> rounded")
    public Decimal of(Decimal value) {
        return Rounding.toScale(value, 0, RoundingMode.FLOOR, result);
    }
}
