package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects the aggregates and window functions that a step's expressions call. Each call becomes a field. */
final class GroupCalls {
    private static final int MAX_LAG = 100_000;
    /** Each needs a tag byte of its own in the shuffle. */
    private static final int MAX_SORTED_CALLS = 200;

    /** The fields of the rows that are aggregated. */
    final Scope rows;

    /** Whether there is one group even when there are no rows. */
    boolean mayBeEmpty;

    private final boolean isWindow;
    private final List<GroupCall> calls = new ArrayList<>();
    private Origin origin = new Origin(0, "");
    private String entryName = "";
    private boolean isPastLimit;
    private Range entryRange = Range.START;

    GroupCalls(Scope rows, boolean isWindow) {
        this.rows = rows;
        this.isWindow = isWindow;
    }

    /** Says which {@code NAME: EXPRESSION} the next calls are part of. */
    void startEntry(Origin entry, String name, Node expression) {
        origin = entry;
        entryName = name;
        String text = expression instanceof Scalar scalar ? scalar.text().stripTrailing() : "";
        entryRange = new Range(0, text.codePointCount(0, text.length()));
    }

    List<GroupCall> calls() {
        return List.copyOf(calls);
    }

    Expr check(ExpressionChecker outer, AggregateFunction function, Syntax.Call call) {
        if (function.isPositional() && !isWindow) {
            return outer.error(
                    Code.MISPLACED_AGGREGATE,
                    call.function(),
                    "`" + function.id() + "` needs a row's place in its group, which only a window has",
                    "use it in the `set` of a window step");
        }
        ExpressionChecker checker = outer.within(rows);
        List<Expr> arguments = call.arguments().stream()
                .map(checker::check)
                .map(Coercion::settled)
                .toList();
        if (!hasRightForm(function, call)) {
            return checker.error(
                    Code.WRONG_ARGUMENTS,
                    call,
                    "this is not how `" + function.id() + "` is called",
                    "write " + function.usage());
        }
        if (arguments.stream().anyMatch(argument -> argument.type().isError())) {
            return Expr.Literal.ERROR;
        }
        if (calls.stream().filter(GroupCall::needsSortedValues).count() >= MAX_SORTED_CALLS) {
            if (isPastLimit) {
                return Expr.Literal.ERROR;
            }
            isPastLimit = true;
            return checker.error(
                    Code.LIMIT_EXCEEDED,
                    call,
                    "a step has more than " + MAX_SORTED_CALLS + " distinct, median, percentile or collect aggregates",
                    "split it");
        }
        Builder builder = new Builder(checker, function, call, arguments);
        return switch (function) {
            case COUNT, ROW_NUMBER, RANK, DENSE_RANK -> builder.add(Type.LONG, false, arguments);
            case COUNT_IF ->
                builder.add(
                        Type.LONG,
                        false,
                        List.of(Lowering.isTrue(
                                checker.condition(call.arguments().getFirst()))));
            case MIN, MAX, MIN_BY, MAX_BY ->
                builder.add(arguments.getFirst().type(), mayLackValues(arguments), arguments);
            case COLLECT -> builder.add(Type.list(arguments.getFirst().type()), false, arguments);
            case LAG, LEAD -> builder.neighbour();
            case SUM, AVG, STDDEV, VARIANCE, STDDEV_POP, VARIANCE_POP, MEDIAN, PERCENTILE -> builder.numeric();
        };
    }

    private static boolean hasRightForm(AggregateFunction function, Syntax.Call call) {
        int count = call.arguments().size();
        boolean countFits = switch (function) {
            case COUNT -> count == 1 || (count == 0 && !call.isDistinct());
            case ROW_NUMBER, RANK, DENSE_RANK -> count == 0;
            case MIN_BY, MAX_BY, PERCENTILE -> count == 2;
            case LAG, LEAD -> count >= 1 && count <= 3;
            default -> count == 1;
        };
        return countFits
                && (!call.isDistinct() || function.usage().contains("distinct"))
                && (call.order().isEmpty() || function == AggregateFunction.COLLECT);
    }

    /** Whether a group can have no value to aggregate: it can be empty only if it has no key. */
    private boolean mayLackValues(List<Expr> arguments) {
        return mayBeEmpty || arguments.stream().anyMatch(Expr::isNullable);
    }

    /** One call whose form is right. */
    private final class Builder {
        private final ExpressionChecker checker;
        private final AggregateFunction function;
        private final Syntax.Call call;
        private final List<Expr> arguments;
        private BigDecimal constant = BigDecimal.ZERO;

        Builder(ExpressionChecker checker, AggregateFunction function, Syntax.Call call, List<Expr> arguments) {
            this.checker = checker;
            this.function = function;
            this.call = call;
            this.arguments = arguments;
        }

        Expr add(Type type, boolean isNullable, List<Expr> inputs) {
            String name = call.range().equals(entryRange)
                    ? entryName
                    : function.id()
                            + (inputs.stream().findFirst().orElse(Expr.Literal.TRUE) instanceof Expr.Read(Field field)
                                    ? "_" + field.name()
                                    : "");
            List<GroupCall.OrderKey> order = call.order().stream()
                    .map(key ->
                            new GroupCall.OrderKey(Coercion.settled(checker.check(key.value())), key.isDescending()))
                    .toList();
            if (call.isDistinct() && order.stream().anyMatch(key -> !key.value().equals(inputs.getFirst()))) {
                return checker.error(
                        Code.WRONG_ARGUMENTS,
                        call,
                        "distinct values can be ordered only by themselves",
                        "group by the value first, then collect");
            }
            Field result = new Field(name, type, isNullable, function != AggregateFunction.COLLECT);
            calls.add(new GroupCall(origin, result, function, inputs, call.isDistinct(), order, constant));
            return result.read();
        }

        Expr numeric() {
            Expr value = arguments.getFirst();
            Type type = value.type();
            if (!type.isNumber()) {
                return checker.error(
                        Code.WRONG_ARGUMENTS,
                        call.arguments().getFirst(),
                        "`" + function.id() + "` needs a number, but this is " + ExpressionChecker.article(type),
                        type.is(Type.Kind.BOOL)
                                ? "to count where it is true, call count_if"
                                : Coercion.hint(type, Type.LONG));
            }
            boolean isNullable = mayLackValues(List.of(value));
            return switch (function) {
                case SUM ->
                    add(
                            type.isWhole()
                                    ? Type.LONG
                                    : type.is(Type.Kind.DECIMAL)
                                            ? Type.decimal(Type.MAX_PRECISION, type.scale())
                                            : type,
                            isNullable,
                            arguments);
                case AVG -> add(Type.DOUBLE, isNullable, arguments);
                case MEDIAN, PERCENTILE -> {
                    Optional<BigDecimal> fraction = function == AggregateFunction.MEDIAN
                            ? Optional.of(new BigDecimal("0.5"))
                            : constant(1, "a fraction from 0 to 1, such as 0.95");
                    constant = fraction.orElse(BigDecimal.ZERO);
                    yield add(Type.DOUBLE, isNullable, List.of(value));
                }
                default -> add(Type.DOUBLE, true, List.of(Coercion.to(value, Type.DOUBLE)));
            };
        }

        Expr neighbour() {
            constant = arguments.size() == 1
                    ? BigDecimal.ONE
                    : constant(MAX_LAG, "a number of rows from 0 to " + MAX_LAG).orElse(BigDecimal.ONE);
            if (arguments.size() < 3) {
                return add(arguments.getFirst().type(), true, List.of(arguments.getFirst()));
            }
            // The default stands in for a missing row, not for a null value.
            List<Syntax> written =
                    List.of(call.arguments().getFirst(), call.arguments().get(2));
            List<Expr> values = checker.unify(written, "the value and its default");
            entryRange = Range.START;
            return values.getFirst().type().isError()
                    ? Expr.Literal.ERROR
                    : Lowering.ifElse(
                            add(Type.BOOL, true, List.of(Expr.Literal.TRUE)),
                            add(values.getFirst().type().settled(), true, List.of(Coercion.settled(values.getFirst()))),
                            Coercion.settled(values.get(1)));
        }

        private Optional<BigDecimal> constant(int max, String expected) {
            Expr given = arguments.get(1);
            boolean isRightType =
                    max == 1 ? given.type().isNumber() : given.type().isWhole();
            if (isRightType && given instanceof Expr.Literal(Type _, String text) && text != null) {
                BigDecimal value = new BigDecimal(text);
                if (value.signum() >= 0 && value.compareTo(BigDecimal.valueOf(max)) <= 0) {
                    return Optional.of(value);
                }
            }
            checker.error(
                    Code.WRONG_ARGUMENTS,
                    call.arguments().get(1),
                    "`" + function.id() + "` cannot take this here",
                    "write a constant: " + expected);
            return Optional.empty();
        }
    }
}
