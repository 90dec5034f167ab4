package dev.mapwright.runtime.function.printf;

import dev.mapwright.runtime.function.number.Rounding;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.text.ShortestDecimal;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.ValueList;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes a number, with its minus sign, in the notation of a conversion. A double counts as the digits it prints as. */
final class Notation {
    private static final int DEFAULT_PRECISION = 6;
    private static final int LEAST_PLAIN_EXPONENT = -4;

    private final Decimal decimal = new Decimal();

    /** The value is the only element of the list. */
    void write(ByteBuilder out, Conversion conversion, ValueList value) {
        int precision = conversion.precision() < 0 ? DEFAULT_PRECISION : conversion.precision();
        char letter = conversion.letter();
        switch (letter) {
            case 'f' -> writeFixed(out, value, precision);
            case 'e', 'E' -> out.append(scientific(rounded(value, precision + 1), precision + 1, letter));
            case 'g', 'G' -> out.append(general(value, Math.max(precision, 1), letter == 'g' ? 'e' : 'E'));
            case 'x' -> out.append(Long.toHexString(value.getLong(0)));
            case 'X' -> out.append(Long.toHexString(value.getLong(0)).toUpperCase(Locale.ROOT));
            case 'o' -> out.append(Long.toOctalString(value.getLong(0)));
            default -> Printer.printLong(out, value.getLong(0));
        }
    }

    private void writeFixed(ByteBuilder out, ValueList value, int precision) {
        if (!load(value)) {
            out.append(exact(value).setScale(precision, RoundingMode.HALF_UP).toPlainString());
            return;
        }
        int scale = Math.min(decimal.scale(), precision);
        Printer.printDecimal(out, Rounding.toScale(decimal, scale, RoundingMode.HALF_UP, decimal));
        if (scale == 0 && precision > 0) {
            out.append('.');
        }
        for (int written = scale; written < precision; written++) {
            out.append('0');
        }
    }

    /** Puts the value in {@link #decimal}, unless it is a double that is too large or small. */
    private boolean load(ValueList value) {
        switch (value.elementType().kind()) {
            case DECIMAL -> value.getDecimal(0, decimal);
            case DOUBLE -> {
                double number = value.getDouble(0);
                int scale = number == 0 ? 0 : -ShortestDecimal.exponent(number);
                if (scale < 0 || scale > Decimal.MAX_PRECISION) {
                    return false;
                }
                long digits = ShortestDecimal.digits(number);
                decimal.set(number < 0 ? -digits : digits, scale);
            }
            default -> decimal.set(value.getLong(0), 0);
        }
        return true;
    }

    private BigDecimal exact(ValueList value) {
        return load(value) ? decimal.toBigDecimal() : ShortestDecimal.toBigDecimal(value.getDouble(0));
    }

    private BigDecimal rounded(ValueList value, int digits) {
        return exact(value).round(new MathContext(digits, RoundingMode.HALF_UP)).stripTrailingZeros();
    }

    private String general(ValueList value, int digits, char letter) {
        BigDecimal number = rounded(value, digits);
        int exponent = exponentOf(number);
        return exponent < LEAST_PLAIN_EXPONENT || exponent >= digits
                ? scientific(number, number.precision(), letter)
                : number.toPlainString();
    }

    private static String scientific(BigDecimal number, int digits, char letter) {
        int exponent = exponentOf(number);
        return number.movePointLeft(exponent)
                        .setScale(digits - 1, RoundingMode.UNNECESSARY)
                        .toPlainString()
                + letter
                + (exponent < 0 ? "-" : "+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    private static int exponentOf(BigDecimal number) {
        return number.precision() - number.scale() - 1;
    }
}
