package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Type;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.function.Predicate;

/** Types constants, and the casts that turn them and other values into another type. */
final class LiteralChecker {
    private final ExpressionChecker checker;

    LiteralChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr number(Syntax.Numeral numeral) {
        String digits = numeral.digits();
        if (digits.toLowerCase(Locale.ROOT).contains("e")) {
            double value = Double.parseDouble(digits) + 0.0;
            return Double.isFinite(value)
                    ? new Expr.Literal(Type.DOUBLE, Double.toString(value))
                    : checker.error(
                            Code.INVALID_CONSTANT,
                            numeral,
                            "this number is too large for a double",
                            "the largest is about 1.8e308");
        }
        BigDecimal value = digits.length() > 2 * Type.MAX_PRECISION ? null : new BigDecimal(digits);
        if (value == null || Math.max(value.precision(), value.scale()) > Type.MAX_PRECISION) {
            return checker.error(
                    Code.INVALID_CONSTANT,
                    numeral,
                    "this number has more than " + Type.MAX_PRECISION + " digits",
                    "add e0 to make it a double");
        }
        int bits = digits.contains(".") ? Long.SIZE : value.toBigInteger().bitLength();
        Type type = bits < Integer.SIZE
                ? Type.INT
                : bits < Long.SIZE
                        ? Type.LONG
                        : Type.decimal(Math.max(value.precision(), value.scale() + 1), value.scale());
        return new Expr.Literal(type, value.toPlainString());
    }

    Expr text(Syntax.Text text) {
        if (!text.hasEscapes() && (text.text().contains("\\t") || text.text().contains("\\n"))) {
            return checker.error(
                    Code.PLAIN_ESCAPE,
                    text,
                    "a plain literal has no escapes, so this holds a backslash and a letter",
                    "for a tab or a line break write e" + checker.written(text) + "; for a backslash, write e"
                            + checker.written(text).replace("\\", "\\\\"));
        }
        return new Expr.Literal(Type.STRING, text.text());
    }

    Expr cast(Syntax.Cast cast) {
        Expr value = checker.check(cast.operand());
        Type from = value.type();
        Type to = checker.context.type(
                cast.type().name(), () -> checker.locate(cast.type().range()));
        if (from.isError() || to.isError()) {
            return Expr.Literal.ERROR;
        }
        if (!canCast(from, to)) {
            return checker.error(
                    Code.TYPE_MISMATCH,
                    cast,
                    ExpressionChecker.article(from) + " cannot be cast to " + to,
                    from.isTime() || to.isTime()
                            ? "convert between times and numbers with epoch(t) and from_epoch(n)"
                            : "cast it to string first");
        }
        // A date that is written out is checked now; any other text that is cast may be meant to fail, under try.
        boolean isTypedLiteral = cast.type().range().start() == cast.range().start();
        if (isTypedLiteral || (Coercion.converts(value, to) && !Coercion.isTextConstant(value))) {
            return checker.convert(value, to, cast.operand());
        }
        return from.equals(to) ? value : new Expr.Cast(Coercion.settled(value), to);
    }

    private static boolean canCast(Type from, Type to) {
        if (from.is(Type.Kind.LIST) && to.is(Type.Kind.LIST)) {
            return canCast(from.elementType(), to.elementType());
        }
        Predicate<Type> isNumeric = type -> type.isNumber() || type.is(Type.Kind.BOOL);
        return from.is(Type.Kind.STRING)
                || to.is(Type.Kind.STRING)
                || from.common(to).isPresent()
                || (isNumeric.test(from) && isNumeric.test(to));
    }
}
