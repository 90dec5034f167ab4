package dev.mapwright.runtime.value;

/** The operators on longs and doubles. Overflow, division by zero, NaN and infinity make a bad record. */
public final class Arithmetic {
    private Arithmetic() {}

    public static long add(long left, long right) {
        long sum = left + right;
        if (((left ^ sum) & (right ^ sum)) < 0) {
            throw overflow(left + " + " + right);
        }
        return sum;
    }

    public static long subtract(long left, long right) {
        long difference = left - right;
        if (((left ^ right) & (left ^ difference)) < 0) {
            throw overflow(left + " - " + right);
        }
        return difference;
    }

    public static long multiply(long left, long right) {
        long product = left * right;
        if (Math.multiplyHigh(left, right) != (product >> 63)) {
            throw overflow(left + " * " + right);
        }
        return product;
    }

    public static long remainder(long left, long right) {
        if (right == 0) {
            throw new BadRecordException("division by zero: " + left + " % 0");
        }
        return left % right;
    }

    public static long negate(long value) {
        if (value == Long.MIN_VALUE) {
            throw overflow("the opposite of " + value);
        }
        return -value;
    }

    public static double add(double left, double right) {
        return finite(left + right);
    }

    public static double subtract(double left, double right) {
        return finite(left - right);
    }

    public static double multiply(double left, double right) {
        return finite(left * right);
    }

    public static double divide(double left, double right) {
        if (right == 0) {
            throw new BadRecordException("division by zero: " + left + " / 0");
        }
        return finite(left / right);
    }

    public static double remainder(double left, double right) {
        if (right == 0) {
            throw new BadRecordException("division by zero: " + left + " % 0");
        }
        return finite(left % right);
    }

    public static double negate(double value) {
        return 0.0 - value;
    }

    /** Admits a double as a value: refuses NaN and infinity, and turns -0.0 into 0.0. */
    public static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new BadRecordException(
                    Double.isNaN(value)
                            ? "the value is not a number (NaN)"
                            : "overflow: the value is infinite as a double");
        }
        return value + 0.0;
    }

    private static BadRecordException overflow(String operation) {
        return new BadRecordException("overflow: " + operation + " does not fit in a long");
    }
}
