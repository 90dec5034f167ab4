package dev.mapwright.runtime.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mapwright.runtime.value.Decimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A number in any form that is allowed, cut down to its significant digits and a power of ten. */
final class Numeral {
    /** Beyond any number of digits that a text can hold. */
    private static final long MAX_EXPONENT = 1L << 40;

    private final byte[] array;
    private boolean isNegative;
    /** The first digit that is not zero, or -1. */
    private int first = -1;

    private int last = -1;
    private int point = -1;
    private int count;
    private long exponent;

    private Numeral(byte[] array) {
        this.array = array;
    }

    /** Null when the text is not a number. */
    static @Nullable Numeral read(byte[] array, int start, int end) {
        Numeral numeral = new Numeral(array);
        int from = Texts.skipBlanks(array, start, end);
        return numeral.scan(from, Texts.trimBlanks(array, from, end)) ? numeral : null;
    }

    private boolean scan(int start, int end) {
        isNegative = array[start] == '-';
        int digitsStart = afterSign(start, end);
        int position = digitsStart;
        for (; position < end; position++) {
            byte next = array[position];
            if (next == '.' && point < 0) {
                point = position;
            } else if (!Texts.isDigit(next)) {
                break;
            } else if (next != '0') {
                first = first < 0 ? position : first;
                last = position;
            }
        }
        if (position - digitsStart == (point < 0 ? 0 : 1) || (position < end && !scanExponent(position, end))) {
            return false;
        }
        point = point < 0 ? position : point;
        if (first >= 0) {
            count = last - first + (first < point && point < last ? 0 : 1);
            exponent += last < point ? point - last - 1 : point - last;
        }
        return true;
    }

    private boolean scanExponent(int start, int end) {
        int digitsStart = afterSign(start + 1, end);
        for (int position = digitsStart; position < end; position++) {
            if (!Texts.isDigit(array[position])) {
                return false;
            }
            exponent = Math.min(exponent * 10 + array[position] - '0', MAX_EXPONENT);
        }
        exponent = array[start + 1] == '-' ? -exponent : exponent;
        return (array[start] | 0x20) == 'e' && digitsStart < end;
    }

    private int afterSign(int position, int end) {
        return position < end && (array[position] == '-' || array[position] == '+') ? position + 1 : position;
    }

    /** How many digits it needs after the point; negative when it ends in zeros before the point. */
    long fractionDigits() {
        return count == 0 ? 0 : -exponent;
    }

    /** How many digits it needs before the point; negative when zeros follow the point. */
    long wholeDigits() {
        return count == 0 ? 0 : count + exponent;
    }

    /** The number must fit the scale and a decimal's greatest precision. */
    Decimal toDecimal(int scale, Decimal into) {
        if (count == 0) {
            return into.set(0, scale);
        }
        int zeros = (int) exponent + scale;
        if (count + zeros <= Decimal.LONG_DIGITS) {
            long unscaled = fewDigits() * Decimal.powerOfTen(zeros);
            return into.set(isNegative ? -unscaled : unscaled, scale);
        }
        BigInteger unscaled = new BigInteger(manyDigits()).multiply(BigInteger.TEN.pow(zeros));
        return into.set(isNegative ? unscaled.negate() : unscaled, scale);
    }

    double toDouble() {
        if (count == 0) {
            return 0;
        }
        double magnitude = count <= Decimal.LONG_DIGITS
                ? NearestDouble.of(fewDigits(), exponent)
                : Double.parseDouble(manyDigits() + "e" + exponent);
        return isNegative ? 0.0 - magnitude : magnitude;
    }

    private long fewDigits() {
        return Digits.readAround(array, first, first < point && point < last ? point : last + 1, last + 1);
    }

    private String manyDigits() {
        return new String(array, first, last + 1 - first, ISO_8859_1).replace(".", "");
    }
}
