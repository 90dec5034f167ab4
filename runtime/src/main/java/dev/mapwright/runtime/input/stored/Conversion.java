package dev.mapwright.runtime.input.stored;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.input.stored.StoredType.Form;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.text.Utf8Check;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Converts one column's values, which are not null, to the declared type: exactly, or else as a bad record. */
final class Conversion {
    private static final int THOUSAND = 1000;
    private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private final Form form;
    private final int storedScale;
    private final FieldType declared;
    private final @Nullable Conversion element;
    private final ByteBuilder text = new ByteBuilder();
    private final Utf8 string = new Utf8();
    private final Bytes bytes = new Bytes();
    private final Decimal decimal = new Decimal();
    private final ValueList list = new ValueList();

    Conversion(StoredType stored, FieldType declared) {
        this.form = stored.form();
        this.storedScale = stored.scale();
        this.declared = declared;
        element = form == Form.LIST ? new Conversion(stored.elementType(), declared.elementType()) : null;
    }

    Utf8 toString(StoredValue value) {
        Utf8 view = value.view();
        if (form == Form.DIGEST || form == Form.UUID) {
            return hexadecimal(view);
        }
        int invalid = Utf8Check.firstInvalid(view.array(), view.start(), view.end());
        if (invalid >= 0) {
            throw new BadRecordException(BadRecordException.quote(view) + " is not valid UTF-8 at its byte "
                    + (invalid - view.start() + 1) + "; declare the field as bytes");
        }
        return view;
    }

    private Utf8 hexadecimal(Bytes view) {
        text.clear();
        for (int index = 0; index < view.length(); index++) {
            if (form == Form.UUID && index >= 4 && index <= 10 && index % 2 == 0) {
                text.append('-');
            }
            byte digits = view.array()[view.start() + index];
            text.append(HexFormat.of().toHighHexDigit(digits))
                    .append(HexFormat.of().toLowHexDigit(digits));
        }
        return text.view(string);
    }

    Bytes toBytes(StoredValue value) {
        Bytes view = value.view();
        bytes.set(view.array(), view.start(), view.end());
        return bytes;
    }

    int toInt(StoredValue value) {
        long number = toLong(value);
        if (number != (int) number) {
            throw new BadRecordException(number + " does not fit in an int; declare the field as long");
        }
        return (int) number;
    }

    long toLong(StoredValue value) {
        if (form == Form.INT || form == Form.LONG) {
            return value.number();
        }
        if (exact(value).isWide()) {
            throw new BadRecordException(decimal + " does not fit in a long; declare the field as decimal(38,0)");
        }
        return decimal.unscaled();
    }

    double toDouble(StoredValue value) {
        long number = value.number();
        if (form == Form.DOUBLE) {
            double real = Double.longBitsToDouble(number);
            if (!Double.isFinite(real)) {
                throw new BadRecordException(real + " is not a finite number");
            }
            return real + 0.0; // Turns -0.0 into 0.0.
        }
        if (number <= EXACT_IN_DOUBLE && number >= (form == Form.UNSIGNED_LONG ? 0 : -EXACT_IN_DOUBLE)) {
            return (double) number;
        }
        double nearest = exact(value).toDouble();
        if (new BigDecimal(nearest).compareTo(decimal.toBigDecimal()) != 0) {
            throw new BadRecordException(
                    decimal + " would be rounded as a double; declare the field as long or decimal");
        }
        return nearest;
    }

    Decimal toDecimal(StoredValue value) {
        exact(value);
        if (storedScale != declared.scale()) {
            decimal.setWidened(decimal, declared.scale());
        }
        if (!decimal.fits(declared.precision())) {
            throw new BadRecordException(decimal + " does not fit in " + declared + "; declare more digits");
        }
        return decimal;
    }

    private Decimal exact(StoredValue value) {
        Bytes view = value.view();
        if (form == Form.BINARY_DECIMAL) {
            return fromTwosComplement(view);
        }
        if (form == Form.JULIAN_NANOS) {
            return decimal.set(
                    BigInteger.valueOf(julianDate(view))
                            .multiply(BigInteger.valueOf(Times.MICROS_PER_DAY * THOUSAND))
                            .add(BigInteger.valueOf(EightBytes.get(view.array(), view.start()))),
                    0);
        }
        return form == Form.UNSIGNED_LONG && value.number() < 0
                ? decimal.set(new BigInteger(Long.toUnsignedString(value.number())), 0)
                : decimal.set(value.number(), storedScale);
    }

    private Decimal fromTwosComplement(Bytes view) {
        int length = view.length();
        if (length == 0) {
            throw new BadRecordException("a decimal is stored with no digits");
        }
        long first = EightBytes.getBigEndian(view.array(), view.start());
        if (length <= Long.BYTES) {
            return decimal.set(first >> (Long.SIZE - Byte.SIZE * length), storedScale);
        }
        long low = EightBytes.getBigEndian(view.array(), view.end() - Long.BYTES);
        return length <= 2 * Long.BYTES && first >> (2 * Long.SIZE - Byte.SIZE * length) == low >> (Long.SIZE - 1)
                ? decimal.set(low, storedScale)
                : decimal.set(new BigInteger(view.array(), view.start(), length), storedScale);
    }

    int toDate(StoredValue value) {
        return inRange(value.number());
    }

    private static int inRange(long date) {
        if (date < Times.MIN_DATE || date > Times.MAX_DATE) {
            throw new BadRecordException("day " + date + " from 1970-01-01 is not in the years 1 to 9999");
        }
        return (int) date;
    }

    long toTimestamp(StoredValue value) {
        long number = value.number();
        long micros = switch (form) {
            case DATE -> inRange(number) * Times.MICROS_PER_DAY;
            case MILLIS -> {
                inRange(Math.floorDiv(number, Times.MICROS_PER_DAY / THOUSAND));
                yield number * THOUSAND;
            }
            case NANOS -> wholeMicros(number);
            case JULIAN_NANOS ->
                inRange(julianDate(value.view())) * Times.MICROS_PER_DAY
                        + wholeMicros(EightBytes.get(
                                value.view().array(), value.view().start()));
            default -> number;
        };
        inRange(Math.floorDiv(micros, Times.MICROS_PER_DAY));
        return micros;
    }

    private static long julianDate(Bytes view) {
        return (int) EightBytes.get(view.array(), view.start() + Long.BYTES) - JULIAN_DAY_OF_EPOCH;
    }

    private static long wholeMicros(long nanos) {
        if (nanos % THOUSAND != 0) {
            throw new BadRecordException(
                    "the time has " + Math.floorMod(nanos, THOUSAND)
                            + " nanoseconds more than a timestamp holds; declare the field as long, for nanoseconds since 1970");
        }
        return nanos / THOUSAND;
    }

    ValueList toList(StoredValue value) {
        list.clear(declared.elementType());
        for (int index = 0; index < value.number(); index++) {
            requireNonNull(element).addTo(list, value.element(index));
        }
        return list;
    }

    private ValueList addTo(ValueList outer, StoredValue value) {
        if (value.isNull()) {
            return outer.addNull();
        }
        return switch (declared.kind()) {
            case STRING -> outer.addString(toString(value));
            case INT -> outer.addInt(toInt(value));
            case LONG -> outer.addLong(toLong(value));
            case DOUBLE -> outer.addDouble(toDouble(value));
            case DECIMAL -> outer.addDecimal(toDecimal(value));
            case BOOL -> outer.addBool(value.number() != 0);
            case DATE -> outer.addDate(toDate(value));
            case TIMESTAMP -> outer.addTimestamp(toTimestamp(value));
            case BYTES -> outer.addBytes(toBytes(value));
            case LIST -> outer.addList(toList(value));
        };
    }
}
