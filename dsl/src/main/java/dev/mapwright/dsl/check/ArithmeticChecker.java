package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Types signs and {@code + - * / %}, on numbers and on dates. */
final class ArithmeticChecker {
    private final ExpressionChecker checker;

    ArithmeticChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr binary(Operator operator, Expr left, Expr right, Syntax.Operation written) {
        if (left.type().isError() || right.type().isError()) {
            return Expr.Literal.ERROR;
        }
        if (left.type().is(Type.Kind.DATE) && (operator == Operator.ADD || operator == Operator.SUBTRACT)) {
            Optional<Expr> days = dateArithmetic(operator, left, right, written);
            if (days.isPresent()) {
                return days.get();
            }
        }
        Type common = left.type()
                .common(right.type())
                .map(type -> type.is(Type.Kind.NULL) ? Type.LONG : type)
                .orElse(Type.ERROR);
        if (!common.isNumber()) {
            boolean hasText = left.type().is(Type.Kind.STRING) || right.type().is(Type.Kind.STRING);
            checker.report(
                    Code.TYPE_MISMATCH,
                    written.range(),
                    "`" + operator.symbol() + "` needs two numbers, but has " + ExpressionChecker.article(left.type())
                            + " and " + ExpressionChecker.article(right.type()),
                    hasText
                            ? (operator == Operator.ADD ? "join texts with ||, or " : "")
                                    + "convert with cast(x as long), or declare the field as a number"
                            : left.type().isTime() || right.type().isTime()
                                    ? "for times, call date_add(t, days) or date_diff(unit, a, b)"
                                    : "convert with cast(x as long)");
            return Expr.Literal.ERROR;
        }
        if (operator == Operator.DIVIDE || common.is(Type.Kind.DOUBLE)) {
            return new Expr.Arithmetic(operator, Coercion.all(List.of(left, right), Type.DOUBLE), Type.DOUBLE);
        }
        return common.isWhole()
                ? new Expr.Arithmetic(operator, Coercion.all(List.of(left, right), Type.LONG), Type.LONG)
                : decimalArithmetic(operator, Coercion.toDecimal(left), Coercion.toDecimal(right), written);
    }

    private Optional<Expr> dateArithmetic(Operator operator, Expr date, Expr right, Syntax.Operation written) {
        CallChecker calls = new CallChecker(checker);
        if (right.type().isWhole()) {
            Expr days = Coercion.to(right, Type.LONG);
            return Optional.of(calls.builtIn(
                    "date_add",
                    written,
                    Collections.nCopies(2, written),
                    List.of(
                            date,
                            operator == Operator.ADD
                                    ? days
                                    : new Expr.Arithmetic(Operator.NEGATE, List.of(days), Type.LONG))));
        }
        return operator == Operator.SUBTRACT && right.type().is(Type.Kind.DATE)
                ? Optional.of(calls.builtIn(
                        "date_diff",
                        written,
                        Collections.nCopies(3, written),
                        List.of(new Expr.Literal(Type.STRING, "day"), right, date)))
                : Optional.empty();
    }

    private Expr decimalArithmetic(Operator operator, Expr left, Expr right, Syntax written) {
        Type common = left.type().common(right.type()).orElseThrow();
        Type type = operator == Operator.MULTIPLY
                ? Type.decimal(
                        left.type().precision() + right.type().precision(),
                        left.type().scale() + right.type().scale())
                : Type.decimal(common.precision() + 1, common.scale());
        if (type.scale() > Type.MAX_PRECISION) {
            return checker.error(
                    Code.TYPE_MISMATCH,
                    written,
                    "this product would have " + type.scale() + " digits after the point, and a decimal has "
                            + Type.MAX_PRECISION + " at most",
                    "round a factor first, or cast it to double");
        }
        return new Expr.Arithmetic(operator, List.of(left, right), type);
    }

    Expr signed(Syntax.Operation operation) {
        Expr value = checker.check(operation.operands().getFirst());
        Type type = value.type().isWhole() || value.type().is(Type.Kind.NULL) ? Type.LONG : value.type();
        if (!type.isNumber()) {
            return type.isError()
                    ? value
                    : checker.error(
                            Code.TYPE_MISMATCH,
                            operation,
                            "a sign needs a number, but has " + ExpressionChecker.article(type),
                            Coercion.hint(type, Type.LONG));
        }
        return operation.operator().equals("plus")
                ? value
                : new Expr.Arithmetic(Operator.NEGATE, List.of(Coercion.to(value, type)), type);
    }
}
