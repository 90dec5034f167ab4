package dev.mapwright.dsl.language;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions of a group's rows: the aggregates, and those that only a window has. Aggregates skip nulls. */
public enum AggregateFunction {
    COUNT("count([distinct] [x])", "The number of rows, or of values of `x` that are not null."),
    COUNT_IF("count_if(condition)", "The number of rows for which a condition is true."),
    SUM("sum([distinct] x)", "The sum. That of whole numbers or decimals is exact."),
    AVG("avg([distinct] x)", "The mean, as a double."),
    MIN("min(x)", "The least value."),
    MAX("max(x)", "The greatest value."),
    MIN_BY("min_by(x, key)", "The `x` of the row with the least key; of several such, the least `x`."),
    MAX_BY("max_by(x, key)", "The `x` of the row with the greatest key; of several such, the least `x`."),
    STDDEV("stddev(x)", "The standard deviation of a sample; null for fewer than two values."),
    VARIANCE("variance(x)", "The variance of a sample; null for fewer than two values."),
    STDDEV_POP("stddev_pop(x)", "The standard deviation of a whole population."),
    VARIANCE_POP("variance_pop(x)", "The variance of a whole population."),
    MEDIAN("median(x)", "The exact median, as a double."),
    PERCENTILE(
            "percentile(x, fraction)",
            "The exact, interpolated percentile at a constant fraction from 0 to 1, as a double."),
    COLLECT(
            "collect([distinct] x [order by key [desc], ...])",
            "The values as a list, sorted by the keys and then by value; `[]` for none."),
    ROW_NUMBER("row_number()", "The row's place in its group, from 1."),
    RANK("rank()", "One more than the number of rows before it in `order`; equal rows share a rank."),
    DENSE_RANK("dense_rank()", "The same, with no gaps after equal rows."),
    LAG(
            "lag(x[, rows[, default]])",
            "The value one row, or a constant number of rows, before; else null or the default."),
    LEAD(
            "lead(x[, rows[, default]])",
            "The value one row, or a constant number of rows, ahead; else null or the default.");

    private final String usage;
    private final String description;

    AggregateFunction(String usage, String description) {
        this.usage = usage;
        this.description = description;
    }

    public static Optional<AggregateFunction> named(String name) {
        return Stream.of(values())
                .filter(function -> function.id().equals(name))
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String usage() {
        return usage;
    }

    public String description() {
        return description;
    }

    /** Whether it depends on a row's place in its group, which only a window gives. */
    public boolean isPositional() {
        return compareTo(ROW_NUMBER) >= 0;
    }
}
