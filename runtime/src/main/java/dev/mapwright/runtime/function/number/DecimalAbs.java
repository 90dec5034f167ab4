package dev.mapwright.runtime.function.number;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Decimal;

/** A decimal without its sign. */
public final class DecimalAbs {
    private final Decimal result = new Decimal();

    @SpecFunction("abs(x decimal) -> decimal")
    public Decimal of(Decimal value) {
        return value.signum() < 0 ? result.setNegated(value) : result.set(value);
    }
}
