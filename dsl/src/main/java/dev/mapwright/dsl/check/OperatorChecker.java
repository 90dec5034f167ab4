package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Operator;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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
            case "is true" -> Lowering.isTrue(checker.condition(first));
            case "is false" -> Lowering.isTrue(new Expr.Not(checker.condition(first)));
            case "in" -> membership(first, written.subList(1, written.size()));
            case "between" -> Lowering.once(checker.check(first), value -> between(value, written));
            case "like" -> new CallChecker(checker).builtIn("like", operation, written);
            case "||" -> concatenation(operation);
            case "[]" -> element(first, written.get(1));
            case "negate", "plus" -> new ArithmeticChecker(checker).signed(operation);
            default -> binary(operation);
        };
    }

    /** Goes down a chain such as {@code a + b + c} in a loop, because it may be thousands long. */
    private Expr binary(Syntax.Operation operation) {
        Deque<Syntax.Operation> chain = new ArrayDeque<>();
        Syntax leftmost = operation;
        while (leftmost instanceof Syntax.Operation link
                && "+-*/%=!<>".contains(link.operator().substring(0, 1))) {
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
                    : new ArithmeticChecker(checker).binary(operator, result, right, link);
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

            checker.report(
                    Code.TYPE_MISMATCH,
                    both,
                    "cannot compare " + ExpressionChecker.article(left.type()) + " with "
                            + ExpressionChecker.article(right.type()),
                    comparisonHint(left, right));
            return Expr.Literal.ERROR;
        }
        for (Syntax side : List.of(leftWritten, rightWritten)) {
            if (side instanceof Syntax.Keyword keyword && keyword.word().equals("null")) {
                checker.report(
                        Code.NULL_COMPARISON,
                        keyword.range(),
                        "a comparison with null is never true",
                        "write `is null` or `is not null`");
            }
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

    private static String comparisonHint(Expr left, Expr right) {
        if (left.type().isTime() && right.type().isNumber()) {
            return "write a date in single quotes, such as '2027-03-01', or take a part of it, as in year(x)";
        }
        if (Coercion.isTextConstant(right)
                && (left.type().isNumber() || left.type().is(Type.Kind.BOOL))) {
            return "write the constant without quotes, or cast the other side to string";
        }
        if (left.type().is(Type.Kind.STRING) && right instanceof Expr.Literal) {
            return "put the constant in single quotes, or declare the field as " + right.type()
                    + ", or write cast(x as " + right.type() + ")";
        }
        return left.type().is(Type.Kind.STRING) || left.type().is(Type.Kind.LIST)
                ? Coercion.hint(left.type(), right.type())
                : Coercion.hint(right.type(), left.type());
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
        ConstantArguments.checkPosition(checker, position, positionWritten);
        return new Expr.Element(list, Coercion.to(position, Type.LONG));
    }
}
