package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.Arithmetic;

/** The compensated sum and average of doubles. Huge values are summed scaled down, so only a final value overflows. */
public final class DoubleSum extends DoubleStates {
    private static final int ORDINARY = 1;
    private static final int HUGE = 3;
    private static final double HUGE_FROM = 0x1p900;
    private static final double HUGE_UNIT = 0x1p100;

    public DoubleSum() {
        super(5);
    }

    public void add(int group, double value) {
        int state = width * group;
        states[state]++;
        if (Math.abs(value) < HUGE_FROM) {
            addCompensated(state + ORDINARY, value);
        } else {
            addCompensated(state + HUGE, value / HUGE_UNIT);
        }
    }

    public double sum() {
        return dividedBy(1);
    }

    public double average() {
        return dividedBy(states[0]);
    }

    private double dividedBy(double divisor) {
        return Arithmetic.finite((states[HUGE] + states[HUGE + 1]) / divisor * HUGE_UNIT
                + (states[ORDINARY] + states[ORDINARY + 1]) / divisor);
    }

    @Override
    void mergeIncoming(int state) {
        states[state] += incoming[0];
        for (int part = ORDINARY; part <= HUGE; part += 2) {
            addCompensated(state + part, incoming[part]);
            states[state + part + 1] += incoming[part + 1];
        }
    }
}
