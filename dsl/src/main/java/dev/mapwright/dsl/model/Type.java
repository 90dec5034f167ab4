package dev.mapwright.dsl.model;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A type of the language.
 *
 * @param precision a decimal's digits, else 0
 * @param scale a decimal's digits after the point, else 0
 * @param element a list's element type, else null
 */
public record Type(
        Kind kind, int precision, int scale, @Nullable Type element) {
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
        LIST,
        /** That of the literal {@code null}, until its place gives it another. */
        NULL,
        /** That of something already reported. It fits everywhere, so one mistake gives one message. */
        ERROR
    }

    public static final int MAX_PRECISION = 38;

    public static final Type STRING = simple(Kind.STRING);
    public static final Type INT = simple(Kind.INT);
    public static final Type LONG = simple(Kind.LONG);
    public static final Type DOUBLE = simple(Kind.DOUBLE);
    public static final Type BOOL = simple(Kind.BOOL);
    public static final Type DATE = simple(Kind.DATE);
    public static final Type TIMESTAMP = simple(Kind.TIMESTAMP);
    public static final Type BYTES = simple(Kind.BYTES);
    public static final Type NULL = simple(Kind.NULL);
    public static final Type ERROR = simple(Kind.ERROR);

    /** The types whose name is one word. */
    public static final List<Type> NAMED = List.of(STRING, INT, LONG, DOUBLE, BOOL, DATE, TIMESTAMP, BYTES);

    private static final Pattern DECIMAL = Pattern.compile("decimal\\(([0-9]{1,2})(?:,([0-9]{1,2}))?\\)");

    private static Type simple(Kind kind) {
        return new Type(kind, 0, 0, null);
    }

    /** Caps the precision. */
    public static Type decimal(int precision, int scale) {
        return new Type(Kind.DECIMAL, Math.min(precision, MAX_PRECISION), scale, null);
    }

    public static Type list(Type element) {
        return element.isError() ? ERROR : new Type(Kind.LIST, 0, 0, element);
    }

    /** Reads a type's name, in any case and with any blanks. */
    public static Optional<Type> parse(String written) {
        String name = written.toLowerCase(Locale.ROOT).replace(" ", "");
        if (name.startsWith("list<") && name.endsWith(">") && !name.startsWith("list<".repeat(Limits.LIST_DEPTH + 1))) {
            return parse(name.substring("list<".length(), name.length() - 1)).map(Type::list);
        }
        Matcher decimal = DECIMAL.matcher(name);
        if (decimal.matches()) {
            int precision = Integer.parseInt(decimal.group(1));
            int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
            return precision >= 1 && precision <= MAX_PRECISION && scale <= precision
                    ? Optional.of(decimal(precision, scale))
                    : Optional.empty();
        }
        return NAMED.stream().filter(type -> type.toString().equals(name)).findFirst();
    }

    public Type elementType() {
        return requireNonNull(element);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isError() {
        return kind == Kind.ERROR;
    }

    public boolean isWhole() {
        return kind == Kind.INT || kind == Kind.LONG;
    }

    public boolean isNumber() {
        return isWhole() || kind == Kind.DECIMAL || kind == Kind.DOUBLE;
    }

    public boolean isTime() {
        return kind == Kind.DATE || kind == Kind.TIMESTAMP;
    }

    /** The decimal that holds every value of this whole or decimal type. */
    public Type asDecimal() {
        return kind == Kind.INT ? decimal(10, 0) : kind == Kind.LONG ? decimal(19, 0) : this;
    }

    /** This type with string in place of that of a bare null, which nothing else has decided. */
    public Type settled() {
        return kind == Kind.NULL
                ? STRING
                : kind == Kind.LIST ? list(elementType().settled()) : this;
    }

    /** The narrowest type that both convert to without being asked. */
    public Optional<Type> common(Type other) {
        if (equals(other) || other.is(Kind.NULL) || isError()) {
            return Optional.of(this);
        }
        if (is(Kind.NULL) || other.isError()) {
            return Optional.of(other);
        }
        if (isNumber() && other.isNumber()) {
            return Optional.of(commonNumber(other));
        }
        if (is(Kind.LIST) && other.is(Kind.LIST)) {
            return elementType().common(other.elementType()).map(Type::list);
        }
        return isTime() && other.isTime() ? Optional.of(TIMESTAMP) : Optional.empty();
    }

    private Type commonNumber(Type other) {
        if (is(Kind.DOUBLE) || other.is(Kind.DOUBLE)) {
            return DOUBLE;
        }
        if (isWhole() && other.isWhole()) {
            return LONG;
        }
        int wholeDigits = Math.max(asDecimal().precision - scale, other.asDecimal().precision - other.scale);
        return decimal(wholeDigits + Math.max(scale, other.scale), Math.max(scale, other.scale));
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
