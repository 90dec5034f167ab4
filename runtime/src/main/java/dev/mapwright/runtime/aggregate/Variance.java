package dev.mapwright.runtime.aggregate;

import dev.mapwright.runtime.value.BadRecordException;

/**
 * Variance and standard deviation. It sums each value's distance from the group's first, and its square, in twice a
 * double's precision, so the order of the rows does not show in the result and equal values give exactly 0.
 */
public final class Variance extends DoubleStates {
    private static final int ORIGIN = 1;
    private static final int SUM = 2;
    private static final int SQUARES = 4;

    public Variance() {
        super(6);
    }

    public void add(int group, double value) {
        addRepeated(width * group, value, 1);
    }

    private void addRepeated(int state, double value, double times) {
        if (states[state] == 0) {
            states[state + ORIGIN] = value;
        }
        states[state] += times;
        double distance = value - states[state + ORIGIN];
        double lost = roundingError(value, -states[state + ORIGIN], distance);
        double square = distance * distance;
        addProduct(state + SUM, distance, lost, times, 0);
        addProduct(state + SQUARES, square, Math.fma(distance, distance, -square) + 2 * distance * lost, times, 0);
    }

    private void addProduct(int index, double left, double leftLost, double right, double rightLost) {
        double product = left * right;
        addCompensated(index, product);
        states[index + 1] += Math.fma(left, right, -product) + left * rightLost + leftLost * right;
    }

    @Override
    void mergeIncoming(int state) {
        if (incoming[0] == 0) {
            return;
        }
        addRepeated(state, incoming[ORIGIN], incoming[0]);
        double shift = incoming[ORIGIN] - states[state + ORIGIN];
        double shiftLost = roundingError(incoming[ORIGIN], -states[state + ORIGIN], shift);
        addProduct(state + SUM, incoming[SUM], incoming[SUM + 1], 1, 0);
        addProduct(state + SQUARES, incoming[SQUARES], incoming[SQUARES + 1], 1, 0);
        addProduct(state + SQUARES, incoming[SUM], incoming[SUM + 1], 2 * shift, 2 * shiftLost);
    }

    public boolean hasSample() {
        return states[0] > 1;
    }

    public double ofSample() {
        return dividedBy(states[0] - 1);
    }

    public double ofPopulation() {
        return dividedBy(states[0]);
    }

    public double deviationOfSample() {
        return Math.sqrt(ofSample());
    }

    public double deviationOfPopulation() {
        return Math.sqrt(ofPopulation());
    }

    /** (n * squares - sum * sum) / (n * degrees), with the subtraction in full precision. */
    private double dividedBy(double degrees) {
        double count = states[0];
        double sum = states[SUM];
        double first = count * states[SQUARES];
        double second = sum * sum;
        double difference = first - second;
        double lost = roundingError(first, -second, difference)
                + Math.fma(count, states[SQUARES], -first)
                + count * states[SQUARES + 1]
                - Math.fma(sum, sum, -second)
                - 2 * sum * states[SUM + 1];
        double spread = difference + lost;
        if (!Double.isFinite(spread)) {
            throw new BadRecordException("overflow: the values are too far apart for a variance in doubles");
        }
        return Math.max(0, spread / (count * degrees));
    }
}
