package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Types the operators. */
final class OperatorChecker {
    /** A longer list of constants is searched by hash. */
    private static final int MAX_COMPARED_ONE_BY_ONE = 8;

    private final ExpressionChecker checker;

    OperatorChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr check(Syntax.Operation operation) {
        List<Syntax> written = operation.operands();
        Syntax first = written.getFirst();
        return switch (operation.operator()) {
            case "and", "or" ->
                new Expr.Junction(
                        operation.operator().equals("and"),
                        written.stream().map(checker::condition).toList());
            case "not" -> new Expr.Not(checker.condition(first));
            case "is null" -> new Expr.IsNull(Coercion.settled(checker.check(first)));
            case "is true" -> isTrue(checker.condition(first));
            case "is false" -> isTrue(new Expr.Not(checker.condition(first)));
            case "in" -> membership(first, written.subList(1, written.size()));
            case "between" -> Lowering.once(checker.check(first), value -> between(value, written));
            case "like" -> new CallChecker(checker).builtIn("like", operation, written);
            case "||" -> concatenation(operation);
            case "[]" -> element(first, written.get(1));
            case "negate", "plus" -> signed(operation);
            default -> binary(operation);
        };
    }

    private static Expr isTrue(Expr condition) {
        return Lowering.ifElse(condition, Expr.Literal.TRUE, new Expr.Literal(Type.BOOL, "false"));
    }

    /** Goes down a chain such as {@code a + b + c} in a loop, because it may be thousands long. */
    private Expr binary(Syntax.Operation operation) {
        Deque<Syntax.Operation> chain = new ArrayDeque<>();
        Syntax leftmost = operation;
        while (leftmost instanceof Syntax.Operation link && link.operator().matches("[-+*/%=!<>]+")) {
            chain.push(link);
            leftmost = link.operands().getFirst();
        }
        Expr result = checker.check(leftmost);
        for (Syntax.Operation link : chain) {
            Operator operator = Operator.of(link.operator());
            Expr right = checker.check(link.operands().get(1));
            result = operator.isComparison()
                    ? compare(
                            operator,
                            result,
                            right,
                            link.operands().getFirst(),
                            link.operands().get(1))
                    : arithmetic(operator, result, right, link);
        }
        return result;
    }

    Expr compare(Operator operator, Expr left, Expr right, Syntax leftWritten, Syntax rightWritten) {
        if (left.type().isError() || right.type().isError()) {
            return Expr.Literal.ERROR;
        }
        Range both = new Range(leftWritten.range().start(), rightWritten.range().end());
        Type common =
                Coercion.commonType(List.of(left, right)).map(Type::settled).orElse(null);
        if (common == null) {
            Type text = left.type().is(Type.Kind.STRING) ? left.type() : right.type();
            checker.report(
                    Code.TYPE_MISMATCH,
                    both,
                    "cannot compare " + ExpressionChecker.article(left.type()) + " with "
                            + ExpressionChecker.article(right.type()),
                    right instanceof Expr.Literal && left.type().is(Type.Kind.STRING)
                            ? "put the constant in single quotes, or "
                                    + Coercion.hint(text, right.type()).replaceFirst(".*: ", "")
                            : Coercion.hint(text, text.equals(left.type()) ? right.type() : left.type()));
            return Expr.Literal.ERROR;
        }
        if (rightWritten instanceof Syntax.Keyword keyword && keyword.word().equals("null")) {
            checker.report(
                    Code.NULL_COMPARISON,
                    keyword.range(),
                    "a comparison with null is never true",
                    "write `is null` or `is not null`");
        }
        // Decimals compare at any scales, and widening one first could overflow.
        return new Expr.Comparison(
                operator,
                common.is(Type.Kind.DECIMAL)
                        ? List.of(Coercion.toDecimal(left), Coercion.toDecimal(right))
                        : List.of(
                                checker.convert(left, common, leftWritten),
                                checker.convert(right, common, rightWritten)));
    }

    private Expr between(Expr value, List<Syntax> written) {
        Expr low = compare(
                Operator.GREATER_OR_EQUAL, value, checker.check(written.get(1)), written.getFirst(), written.get(1));
        Expr high = checker.check(written.get(2));
        return low.type().isError()
                ? low
                : new Expr.Junction(
                        true,
                        List.of(low, compare(Operator.LESS_OR_EQUAL, value, high, written.getFirst(), written.get(2))));
    }

    private Expr membership(Syntax subject, List<Syntax> options) {
        List<Syntax> written =
                Stream.concat(Stream.of(subject), options.stream()).toList();
        List<Expr> values = checker.unify(written, "the values of `in`").stream()
                .map(Coercion::settled)
                .toList();
        List<Expr> candidates = values.subList(1, values.size());
        if (values.getFirst().type().isError()) {
            return Expr.Literal.ERROR;
        }
        List<String> texts = candidates.stream()
                .flatMap(candidate ->
                        candidate instanceof Expr.Literal literal ? Stream.ofNullable(literal.text()) : Stream.empty())
                .toList();
        if (candidates.size() > MAX_COMPARED_ONE_BY_ONE && texts.size() == candidates.size()) {
            return new Expr.InSet(values.getFirst(), texts);
        }
        return Lowering.once(
                values.getFirst(),
                value -> Lowering.junction(
                        false,
                        candidates.stream()
                                .<Expr>map(candidate -> new Expr.Comparison(Operator.EQUAL, List.of(value, candidate)))
                                .toList()));
    }

    private Expr arithmetic(Operator operator, Expr left, Expr right, Syntax.Operation written) {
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

    private Expr signed(Syntax.Operation operation) {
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

    private Expr concatenation(Syntax.Operation operation) {
        List<Expr> parts = operation.operands().stream()
                .map(checker::check)
                .map(Coercion::settled)
                .toList();
        if (parts.get(0).type().is(Type.Kind.LIST) && parts.get(1).type().is(Type.Kind.LIST)) {
            return checker.error(
                    Code.TYPE_MISMATCH,
                    operation,
                    "`||` joins texts, not lists",
                    "make a text of each with list_join(xs, ',')");
        }
        return new Expr.Concat(parts, false);
    }

    private Expr element(Syntax listWritten, Syntax positionWritten) {
        Expr list = Coercion.settled(checker.check(listWritten));
        Expr position = checker.check(positionWritten);
        if (list.type().isError() || position.type().isError()) {
            return Expr.Literal.ERROR;
        }
        if (!list.type().is(Type.Kind.LIST)) {
            return checker.error(
                    Code.TYPE_MISMATCH,
                    listWritten,
                    "only a list has elements, and this is " + ExpressionChecker.article(list.type()),
                    "for part of a text, call substr(s, start, count)");
        }
        if (!Coercion.converts(position, Type.LONG)) {
            return checker.error(
                    Code.TYPE_MISMATCH,
                    positionWritten,
                    "a position is a whole number, but this is " + ExpressionChecker.article(position.type()),
                    Coercion.hint(position.type(), Type.LONG));
        }
        CallChecker.checkPosition(checker, position, positionWritten);
        return new Expr.Element(list, Coercion.to(position, Type.LONG));
    }
}
