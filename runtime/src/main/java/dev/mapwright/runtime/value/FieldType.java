package dev.mapwright.runtime.value;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The type of a field.
 *
 * @param precision a decimal's digits, else 0
 * @param scale a decimal's digits after the point, else 0
 * @param element a list's element type, else null
 */
public record FieldType(
        Kind kind, int precision, int scale, @Nullable FieldType element) {
    /** The types, less their parameters. */
    public enum Kind {
        STRING,
        INT,
        LONG,
        DOUBLE,
        DECIMAL,
        BOOL,
        DATE,
        TIMESTAMP,
        BYTES,
        LIST
    }

    public static final FieldType STRING = simple(Kind.STRING);
    public static final FieldType INT = simple(Kind.INT);
    public static final FieldType LONG = simple(Kind.LONG);
    public static final FieldType DOUBLE = simple(Kind.DOUBLE);
    public static final FieldType BOOL = simple(Kind.BOOL);
    public static final FieldType DATE = simple(Kind.DATE);
    public static final FieldType TIMESTAMP = simple(Kind.TIMESTAMP);
    public static final FieldType BYTES = simple(Kind.BYTES);

    private static FieldType simple(Kind kind) {
        return new FieldType(kind, 0, 0, null);
    }

    public static FieldType decimal(int precision, int scale) {
        return new FieldType(Kind.DECIMAL, precision, scale, null);
    }

    public static FieldType list(FieldType element) {
        return new FieldType(Kind.LIST, 0, 0, element);
    }

    /** Reads what {@link #toString} writes. */
    public static FieldType parse(String text) {
        if (text.startsWith("list<")) {
            return list(parse(text.substring("list<".length(), text.length() - 1)));
        }
        if (text.startsWith("decimal(")) {
            int comma = text.indexOf(',');
            return decimal(
                    Integer.parseInt(text, "decimal(".length(), comma, 10),
                    Integer.parseInt(text, comma + 1, text.length() - 1, 10));
        }
        return simple(Kind.valueOf(text.toUpperCase(Locale.ROOT)));
    }

    /** The element type of a type that is known to be a list. */
    public FieldType elementType() {
        return requireNonNull(element);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "decimal(" + precision + "," + scale + ")";
            case LIST -> "list<" + element + ">";
            default -> kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
