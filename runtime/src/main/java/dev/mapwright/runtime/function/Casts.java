package dev.mapwright.runtime.function;

import dev.mapwright.runtime.function.number.Rounding;
import dev.mapwright.runtime.text.ListParser;
import dev.mapwright.runtime.text.NumberParser;
import dev.mapwright.runtime.text.ShortestDecimal;
import dev.mapwright.runtime.text.TextBuilder;
import dev.mapwright.runtime.text.TimeParser;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.text.Utf8Check;
import dev.mapwright.runtime.value.Arithmetic;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The conversions of {@code cast}. Text is never rounded. Numbers round as in DuckDB: a double to an integer half to
 * even, and all others half away from zero. A value that does not fit makes a bad record.
 */
public final class Casts {
    private static final double LONG_RANGE = 0x1p63;
    private static final double HAS_HALVES_BELOW = 0x1p52;

    private Casts() {}

    public static int toInt(long value) {
        if (value != (int) value) {
            throw overflow(value, "an int");
        }
        return (int) value;
    }

    public static int toInt(double value) {
        return toInt(toLong(value));
    }

    public static int toInt(Decimal value) {
        return toInt(toLong(value));
    }

    public static int toInt(Utf8 text) {
        return NumberParser.parseInt(text.array(), text.start(), text.end());
    }

    public static long toLong(double value) {
        if (value < -LONG_RANGE || value >= LONG_RANGE) {
            throw overflow(new TextBuilder().appendDouble(value).text(), "a long");
        }
        return (long) Math.rint(value);
    }

    public static long toLong(Decimal value) {
        if (!value.isWide() && value.scale() <= Decimal.LONG_DIGITS) {
            return Rounding.dropDigits(value.unscaled(), value.scale(), RoundingMode.HALF_UP);
        }
        Decimal whole = Rounding.toScale(value, 0, RoundingMode.HALF_UP, new Decimal());
        if (whole.isWide()) {
            throw overflow(value, "a long");
        }
        return whole.unscaled();
    }

    public static long toLong(Utf8 text) {
        return NumberParser.parseLong(text.array(), text.start(), text.end());
    }

    public static double toDouble(Utf8 text) {
        return NumberParser.parseDouble(text.array(), text.start(), text.end());
    }

    public static Decimal toDecimal(long value, int precision, int scale, Decimal into) {
        return toDecimal(into.set(value, 0), precision, scale, into);
    }

    public static Decimal toDecimal(double value, int precision, int scale, Decimal into) {
        double scaled = scale <= Decimal.LONG_DIGITS ? Math.abs(value) * Decimal.powerOfTen(scale) : Double.MAX_VALUE;
        if (scaled < HAS_HALVES_BELOW) {
            return fitted(into.set(value < 0 ? -Math.round(scaled) : Math.round(scaled), scale), precision);
        }
        // Scaling in doubles would invent digits here.
        BigDecimal rounded = ShortestDecimal.toBigDecimal(value).setScale(scale, RoundingMode.HALF_UP);
        if (rounded.precision() > precision) {
            throw overflow(new TextBuilder().appendDouble(value).text(), FieldType.decimal(precision, scale));
        }
        return into.set(rounded);
    }

    public static Decimal toDecimal(Decimal value, int precision, int scale, Decimal into) {
        return fitted(Rounding.toScale(value, scale, RoundingMode.HALF_UP, into), precision);
    }

    public static Decimal toDecimal(Utf8 text, int precision, int scale, Decimal into) {
        return NumberParser.parseDecimal(text.array(), text.start(), text.end(), precision, scale, into);
    }

    private static Decimal fitted(Decimal value, int precision) {
        if (!value.fits(precision)) {
            throw overflow(value, FieldType.decimal(precision, value.scale()));
        }
        return value;
    }

    public static boolean toBool(Utf8 text) {
        return NumberParser.parseBool(text.array(), text.start(), text.end());
    }

    public static int toDate(Utf8 text) {
        return TimeParser.parseDate(text.array(), text.start(), text.end());
    }

    public static int toDate(long micros) {
        return Times.dateOf(micros);
    }

    public static long toTimestamp(Utf8 text) {
        return TimeParser.parseTimestamp(text.array(), text.start(), text.end());
    }

    public static long toTimestamp(int days) {
        return Arithmetic.multiply(days, Times.MICROS_PER_DAY);
    }

    public static ValueList toList(Utf8 text, FieldType element, ValueList into) {
        return ListParser.parse(text.array(), text.start(), text.end(), element, into);
    }

    public static Utf8 toUtf8(Bytes bytes, Utf8 into) {
        int invalid = Utf8Check.firstInvalid(bytes.array(), bytes.start(), bytes.end());
        if (invalid >= 0) {
            throw new BadRecordException("the bytes " + BadRecordException.quote(bytes) + " are not a string: byte "
                    + (invalid - bytes.start() + 1) + " is not valid UTF-8");
        }
        into.set(bytes.array(), bytes.start(), bytes.end());
        return into;
    }

    private static BadRecordException overflow(Object value, Object type) {
        return new BadRecordException("overflow: " + value + " does not fit in " + type + "; cast to a wider type");
    }
}
