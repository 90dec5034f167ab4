package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads numbers and booleans exactly. Plain digits take a quick path, and all other forms go through {@link Numeral}. */
public final class NumberParser {
    private static final long LOWER_CASE = 0x2020202020202020L;
    private static final long TRUE = word("true");
    private static final long FALSE = word("false");
    private static final long YES = word("yes");
    private static final long NO = word("no");

    private NumberParser() {}

    public static int parseInt(byte[] array, int start, int end) {
        long value = parseWhole(array, start, end, "an int");
        if (value != (int) value) {
            throw Texts.refuse(array, start, end, "does not fit in an int; use the type long");
        }
        return (int) value;
    }

    public static long parseLong(byte[] array, int start, int end) {
        return parseWhole(array, start, end, "a long");
    }

    private static long parseWhole(byte[] array, int start, int end, String type) {
        boolean isNegative = array[start] == '-';
        long digits = Digits.read(array, isNegative || array[start] == '+' ? start + 1 : start, end);
        if (digits < 0) {
            return parseUnusualWhole(array, start, end, type);
        }
        return isNegative ? -digits : digits;
    }

    private static long parseUnusualWhole(byte[] array, int start, int end, String type) {
        Numeral numeral = numeral(array, start, end, type);
        if (numeral.fractionDigits() > 0) {
            throw Texts.refuse(array, start, end, "is not " + type + ": it has a fraction; use double or a decimal");
        }
        if (numeral.wholeDigits() <= Decimal.MAX_PRECISION) {
            Decimal value = numeral.toDecimal(0, new Decimal());
            if (!value.isWide()) {
                return value.unscaled();
            }
        }
        throw Texts.refuse(array, start, end, "does not fit in " + type + "; use decimal(38,0) or double");
    }

    public static double parseDouble(byte[] array, int start, int end) {
        boolean isNegative = array[start] == '-';
        int from = isNegative ? start + 1 : start;
        int point = EightBytes.indexOf(array, from, end, '.');
        long digits = Digits.readAround(array, from, point, end);
        if (digits < 0) {
            return parseUnusualDouble(array, start, end);
        }
        double magnitude = NearestDouble.of(digits, Math.min(point + 1 - end, 0));
        return isNegative ? 0.0 - magnitude : magnitude;
    }

    private static double parseUnusualDouble(byte[] array, int start, int end) {
        double value = numeral(array, start, end, "a double").toDouble();
        if (Double.isInfinite(value)) {
            throw Texts.refuse(array, start, end, "does not fit in a double, which ends near 1.8e308");
        }
        return value;
    }

    public static Decimal parseDecimal(byte[] array, int start, int end, int precision, int scale, Decimal into) {
        boolean isNegative = array[start] == '-';
        int from = isNegative ? start + 1 : start;
        int point = EightBytes.indexOf(array, from, end, '.');
        long digits = Digits.readAround(array, from, point, end);
        int zeros = scale - Math.max(end - point - 1, 0);
        int room = Math.min(precision, Decimal.LONG_DIGITS) - zeros;
        if ((digits | zeros | room) < 0 || digits >= Decimal.powerOfTen(room)) {
            return parseUnusualDecimal(array, start, end, precision, scale, into);
        }
        return into.set((isNegative ? -digits : digits) * Decimal.powerOfTen(zeros), scale);
    }

    private static Decimal parseUnusualDecimal(
            byte[] array, int start, int end, int precision, int scale, Decimal into) {
        Numeral numeral = numeral(array, start, end, "a decimal");
        boolean isTooFine = numeral.fractionDigits() > scale;
        if (isTooFine || numeral.wholeDigits() > precision - scale) {
            String excess = isTooFine
                    ? " has too many digits after the point, and reading never rounds; use a larger scale or double"
                    : " has too many digits before the point; use a larger precision or double";
            throw Texts.refuse(
                    array, start, end, "does not fit in " + FieldType.decimal(precision, scale) + ": it" + excess);
        }
        return numeral.toDecimal(scale, into);
    }

    public static boolean parseBool(byte[] array, int start, int end) {
        int from = Texts.skipBlanks(array, start, end);
        int length = Texts.trimBlanks(array, from, end) - from;
        long word = EightBytes.first(EightBytes.get(array, from) | LOWER_CASE, length);
        int digit = length == 1 ? array[from] : 0;
        if (word == TRUE || word == 't' || word == YES || word == 'y' || digit == '1') {
            return true;
        }
        if (word == FALSE || word == 'f' || word == NO || word == 'n' || digit == '0') {
            return false;
        }
        throw Texts.refuse(array, start, end, "is not a bool: expected true, false, t, f, yes, no, y, n, 1 or 0");
    }

    private static long word(String text) {
        return EightBytes.get(Utf8.of(text).array(), 0);
    }

    private static Numeral numeral(byte[] array, int start, int end, String type) {
        Numeral numeral = Numeral.read(array, start, end);
        if (numeral == null) {
            String text = Texts.excerpt(array, start, end).strip().toLowerCase(Locale.ROOT);
            throw Texts.refuse(array, start, end, "is not " + type + Hints.of(text));
        }
        return numeral;
    }

    /** A class of its own, so that its patterns are compiled only after a failure. */
    private static final class Hints {
        private static final Pattern COMMA_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{2,3})*,\\d{3}(\\.\\d*)?");
        private static final Pattern POINT_GROUPS = Pattern.compile("[-+]?\\d{1,3}(\\.\\d{3})+(,\\d*)?");
        private static final Pattern OTHER_GROUPS = Pattern.compile("[-+]?\\d{1,3}([\\h'_]\\d{3})+([.,]\\d*)?");
        private static final Pattern COMMA = Pattern.compile("[-+]?\\d*,\\d+(e[-+]?\\d+)?");
        private static final Pattern MISSING = Pattern.compile("null|none|nil|n/?a|nan|[-+]?inf(inity)?|\\\\n|[-?.]+");

        static String of(String text) {
            boolean hasComma = COMMA.matcher(text).matches();
            if (COMMA_GROUPS.matcher(text).matches()) {
                return "; set `thousands_mark: \",\"`" + (hasComma ? " or `decimal_mark: \",\"`" : "")
                        + " on the input";
            }
            if (hasComma) {
                return "; set `decimal_mark: \",\"` on the input";
            }
            if (POINT_GROUPS.matcher(text).matches()) {
                return "; set `thousands_mark: \".\"` and `decimal_mark: \",\"` on the input";
            }
            if (OTHER_GROUPS.matcher(text).matches()) {
                return "; set `thousands_mark` on the input";
            }
            return MISSING.matcher(text).matches() ? "; if it means no value, list it in `nulls`" : "";
        }
    }
}
