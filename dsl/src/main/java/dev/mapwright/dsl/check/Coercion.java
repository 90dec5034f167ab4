package dev.mapwright.dsl.check;

import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** The conversions that happen without being asked for. */
final class Coercion {
    private Coercion() {}

    /** The type that all the values convert to. A text constant may stand for a date or a timestamp. */
    static Optional<Type> commonType(List<Expr> values) {
        boolean hasTime = values.stream().anyMatch(value -> value.type().isTime());
        Optional<Type> common = Optional.of(Type.NULL);
        for (Expr value : values) {
            if (!(hasTime && isTextConstant(value))) {
                common = common.flatMap(type -> type.common(value.type()));
            }
        }
        return common;
    }

    static boolean isTextConstant(Expr value) {
        return value instanceof Expr.Literal(Type type, String text) && type.is(Type.Kind.STRING) && text != null;
    }

    /** Whether a value converts to exactly this type. */
    static boolean converts(Expr value, Type type) {
        return (type.isTime() && isTextConstant(value))
                || value.type().common(type).filter(type::equals).isPresent();
    }

    /** Converts a value that is known to convert. Constants are converted now. */
    static Expr to(Expr value, Type type) {
        if (value.type().equals(type) || value.type().isError()) {
            return value;
        }
        return switch (value) {
            case Expr _ when type.isError() -> Expr.Literal.ERROR;
            case Expr.Literal(Type _, String text) when text == null -> new Expr.Literal(type, null);
            case Expr.Literal(Type from, String text)
            when text != null && from.isNumber() && widens(from, type) ->
                new Expr.Literal(
                        type,
                        type.is(Type.Kind.DECIMAL)
                                ? new BigDecimal(text)
                                        .setScale(type.scale(), RoundingMode.UNNECESSARY)
                                        .toPlainString()
                                : text);
            case Expr.Literal(Type _, String text)
            when isTextConstant(value) && type.isTime() -> new Expr.Literal(type, text);
            case Expr.ListOf list
            when type.is(Type.Kind.LIST) -> new Expr.ListOf(all(list.operands(), type.elementType()), type);
            default -> new Expr.Cast(value, type);
        };
    }

    private static boolean widens(Type from, Type to) {
        return to.isNumber()
                && from.common(to).filter(to::equals).isPresent()
                && (!to.is(Type.Kind.DECIMAL)
                        || from.asDecimal().precision() - from.scale() <= to.precision() - to.scale());
    }

    static List<Expr> all(List<Expr> values, Type type) {
        return values.stream().map(value -> to(value, type)).toList();
    }

    /** Gives a bare null, or a list of them, the type string. */
    static Expr settled(Expr value) {
        return to(value, value.type().settled());
    }

    /** A whole number or a decimal as a decimal of its own scale. */
    static Expr toDecimal(Expr value) {
        if (value instanceof Expr.Literal(Type type, String text) && type.isWhole() && text != null) {
            return new Expr.Literal(Type.decimal(new BigDecimal(text).precision(), 0), text);
        }
        return to(
                value,
                value.type().is(Type.Kind.NULL)
                        ? Type.decimal(1, 0)
                        : value.type().asDecimal());
    }

    /** What to do about a value that does not convert to a type. */
    static String hint(Type found, Type wanted) {
        if (found.is(Type.Kind.STRING) && !wanted.is(Type.Kind.LIST)) {
            return "strings do not convert by themselves: write cast(x as " + wanted + "), or declare the field as "
                    + wanted;
        }
        if (found.is(Type.Kind.LIST) && !wanted.is(Type.Kind.LIST)) {
            return "take one element with xs[1], or make a row of each with an explode step";
        }
        return wanted.is(Type.Kind.LIST)
                ? "make a list with words(s), split(s, ',') or [a, b]"
                : "convert it with cast(x as " + wanted + ")";
    }
}
