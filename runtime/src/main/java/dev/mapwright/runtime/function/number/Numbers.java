package dev.mapwright.runtime.function.number;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.NearestDouble;
import dev.mapwright.runtime.text.ShortestDecimal;
import dev.mapwright.runtime.text.TextBuilder;
import dev.mapwright.runtime.value.Arithmetic;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import java.math.RoundingMode;

/** The number functions that give a long or a double. */
public final class Numbers {
    /** Rounding any double further from the point than this changes nothing more. */
    private static final int MAX_DIGITS = 400;

    private Numbers() {}

    @SpecFunction(
            value = "abs(x long) -> long",
            description = "The number without its sign.",
            example = "abs(-3) => 3",
            canFail = true)
    public static long abs(long value) {
        return value < 0 ? Arithmetic.negate(value) : value;
    }

    @SpecFunction("abs(x double) -> double")
    public static double abs(double value) {
        return Math.abs(value);
    }

    @SpecFunction(
            value = "sign(x long) -> long",
            description = "-1, 0 or 1, as the number is negative, zero or positive.",
            example = "sign(-2.5) => -1")
    public static long sign(long value) {
        return Long.signum(value);
    }

    @SpecFunction("sign(x decimal) -> long")
    public static long sign(Decimal value) {
        return value.signum();
    }

    @SpecFunction("sign(x double) -> long")
    public static long sign(double value) {
        return (long) Math.signum(value);
    }

    @SpecFunction(
            value = "round(x long, digits long) -> long",
            description =
                    "The number as it prints, rounded half away from zero to `digits` after the point, or to none. Negative digits round to tens, hundreds and so on.",
            example = "round(1.005, 2) => 1.01",
            canFail = true)
    public static long round(long value, long digits) {
        if (digits >= 0) {
            return value;
        }
        if (digits < -Decimal.LONG_DIGITS) {
            return Casts.toLong(new DecimalRound().of(new Decimal().set(value, 0), digits));
        }
        return Arithmetic.multiply(
                Rounding.dropDigits(value, (int) -digits, RoundingMode.HALF_UP), Decimal.powerOfTen((int) -digits));
    }

    @SpecFunction("round(x long) -> long")
    public static long round(long value) {
        return value;
    }

    @SpecFunction(value = "round(x double, digits long) -> double", canFail = true)
    public static double round(double value, long digits) {
        long kept = Math.max(-MAX_DIGITS, Math.min(digits, MAX_DIGITS));
        long dropped = -kept - ShortestDecimal.exponent(value);
        if (dropped <= 0 || dropped > Decimal.LONG_DIGITS) {
            return dropped <= 0 ? value : 0;
        }
        long rounded = Rounding.dropDigits(ShortestDecimal.digits(value), (int) dropped, RoundingMode.HALF_UP);
        return Arithmetic.finite(Math.copySign(NearestDouble.of(rounded, -kept), value));
    }

    @SpecFunction("round(x double) -> double")
    public static double round(double value) {
        return round(value, 0);
    }

    @SpecFunction(
            value = "floor(x long) -> long",
            description = "The greatest whole number that is not above the number.",
            example = "floor(-1.5) => -2")
    public static long floor(long value) {
        return value;
    }

    @SpecFunction("floor(x double) -> double")
    public static double floor(double value) {
        return Math.floor(value);
    }

    @SpecFunction(
            value = "ceil(x long) -> long",
            description = "The least whole number that is not below the number.",
            example = "ceil(1.2) => 2")
    public static long ceil(long value) {
        return value;
    }

    @SpecFunction("ceil(x double) -> double")
    public static double ceil(double value) {
        return Arithmetic.finite(Math.ceil(value));
    }

    @SpecFunction(
            value = "div(a long, b long) -> long",
            description = "The whole part of a division, cut toward zero.",
            example = "div(-7, 2) => -3",
            canFail = true)
    public static long div(long dividend, long divisor) {
        if (divisor == 0) {
            throw new BadRecordException("division by zero: div(" + dividend + ", 0)");
        }
        return divisor == -1 ? Arithmetic.negate(dividend) : dividend / divisor;
    }

    @SpecFunction(
            value = "sqrt(x double) -> double",
            description = "The square root.",
            example = "sqrt(2.25) => 1.5",
            canFail = true)
    public static double sqrt(double value) {
        return finite(Math.sqrt(value), "sqrt", value);
    }

    @SpecFunction(
            value = "pow(x double, exponent double) -> double",
            description = "The number raised to a power.",
            example = "pow(2, 10) => 1024.0",
            canFail = true)
    public static double pow(double base, double exponent) {
        double power = StrictMath.pow(base, exponent);
        if (!Double.isFinite(power)) {
            throw undefined("pow(" + text(base) + ", " + text(exponent) + ")");
        }
        return Arithmetic.finite(power);
    }

    @SpecFunction(
            value = "ln(x double) -> double",
            description = "The natural logarithm.",
            example = "ln(1) => 0.0",
            canFail = true)
    public static double ln(double value) {
        return finite(StrictMath.log(value), "ln", value);
    }

    @SpecFunction(
            value = "log10(x double) -> double",
            description = "The logarithm to base 10.",
            example = "log10(1000) => 3.0",
            canFail = true)
    public static double log10(double value) {
        return finite(StrictMath.log10(value), "log10", value);
    }

    @SpecFunction(
            value = "exp(x double) -> double",
            description = "The number e raised to a power.",
            example = "exp(0) => 1.0",
            canFail = true)
    public static double exp(double value) {
        return finite(StrictMath.exp(value), "exp", value);
    }

    private static double finite(double result, String function, double argument) {
        if (!Double.isFinite(result)) {
            throw undefined(function + "(" + text(argument) + ")");
        }
        return result;
    }

    private static Utf8 text(double value) {
        return new TextBuilder().appendDouble(value).text();
    }

    private static BadRecordException undefined(String call) {
        return new BadRecordException(call + " is not a finite number; `try` gives null instead");
    }
}
