package dev.mapwright.dsl.model;

import dev.mapwright.dsl.language.AggregateFunction;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/**
 * One use of an aggregate or window function.
 *
 * @param result the field that holds its value
 * @param order what {@code collect} orders its values by first
 * @param constant a percentile's fraction, or how many rows {@code lag} or {@code lead} reaches; else 0
 */
public record GroupCall(
        Origin origin,
        Field result,
        AggregateFunction function,
        List<Expr> arguments,
        boolean isDistinct,
        List<OrderKey> order,
        BigDecimal constant) {
    /** A value to order by. */
    public record OrderKey(Expr value, boolean isDescending) {}

    /** Everything that it computes from each row. */
    public List<Expr> inputs() {
        return Stream.concat(arguments.stream(), order.stream().map(OrderKey::value))
                .toList();
    }

    /** Whether its state would grow with the group, so that it is fed the group's values in order instead. */
    public boolean needsSortedValues() {
        return isDistinct
                || function == AggregateFunction.MEDIAN
                || function == AggregateFunction.PERCENTILE
                || function == AggregateFunction.COLLECT;
    }
}
