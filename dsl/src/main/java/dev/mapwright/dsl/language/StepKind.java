package dev.mapwright.dsl.language;

import static dev.mapwright.dsl.shape.Key.optional;
import static dev.mapwright.dsl.shape.Key.required;

import dev.mapwright.dsl.shape.Key;
import dev.mapwright.dsl.shape.Shape;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The steps of {@code map} and {@code reduce}. */
@SuppressWarnings("ImmutableEnumChecker") // A Key is immutable.
public enum StepKind {
    FILTER(false, Shape.EXPRESSION, "Keeps the rows for which a condition is true.", "where", "having"),
    SET(
            false,
            Shapes.COMPUTED,
            "Adds or replaces fields. Later entries see earlier ones.",
            "withColumn",
            "derive",
            "mutate",
            "let",
            "add"),
    SELECT(
            false,
            Shapes.CHOSEN,
            "Keeps exactly these fields, in this order. `NAME: EXPRESSION` computes one.",
            "project",
            "emit",
            "generate"),
    DROP(false, Shapes.NAMES, "Removes these fields.", "remove", "exclude"),
    EXPLODE(
            false,
            Shapes.COMPUTED,
            "Makes one row for each element of a list, and keeps the other fields.",
            "flatMap",
            "flatten",
            "unnest"),
    CHECK(
            false,
            Shape.EXPRESSION,
            "Makes a bad record of each row for which a condition is not true.",
            "assert",
            "validate"),
    COUNTER(
            false,
            new Shape.Block(
                    "a counter",
                    required("name", Shape.NAME, "The counter's name. `{field}` stands for a field's value."),
                    optional("when", Shape.EXPRESSION, "Counts only the rows for which this is true.")
                            .alsoCalled("if", "where")),
            "Counts rows in a counter, which the summary and the report show."),
    JOIN(
            false,
            new Shape.Block(
                    "a join",
                    required("with", Shape.NAME, "The stage whose rows are the right side.")
                            .alsoCalled("stage", "right", "table"),
                    optional(
                                    "on",
                                    Shape.oneOrMore(new Shape.Either(Shape.NAME, new Shape.MapOf(Shape.NAME, false))),
                                    "The key fields: names that both sides have, or `LEFT: RIGHT` pairs.")
                            .alsoCalled("by", "using", "key"),
                    optional(
                                    "type",
                                    new Shape.Choice(
                                            List.of("inner", "left", "right", "full", "semi", "anti", "cross"),
                                            Map.of(
                                                    "outer",
                                                    "full",
                                                    "full_outer",
                                                    "full",
                                                    "left_outer",
                                                    "left",
                                                    "right_outer",
                                                    "right",
                                                    "left_semi",
                                                    "semi",
                                                    "left_anti",
                                                    "anti")),
                                    "Which rows it gives; `inner` by default.")
                            .alsoCalled("how"),
                    optional("prefix", Shape.NAME, "Put before the names of the right side's fields.")),
            "Joins with a stage. In `map` that stage is held in memory; in `reduce` both sides are shuffled."),
    GROUP(
            true,
            new Shape.Block(
                    "a group",
                    optional("by", Shapes.CHOSEN, "The key fields. Without them, all rows are one group.")
                            .alsoCalled("key", "keys", "per"),
                    optional("aggregate", Shapes.COMPUTED, "The fields to compute from each group's rows.")
                            .alsoCalled("agg", "set", "aggregations")),
            "Gives one row for each key: the key, then the aggregates.",
            "group_by",
            "aggregate",
            "reduceByKey"),
    DISTINCT(
            true,
            Shapes.NAMES,
            "Gives the distinct rows of these fields, or of `all`.",
            "unique",
            "dedupe",
            "dropDuplicates"),
    SORT(
            true,
            Shapes.ORDER,
            "Orders the rows across all part files. Add `desc` after a field to reverse it.",
            "order_by",
            "order",
            "sort_by"),
    LIMIT(true, Shapes.COUNT, "Keeps the first rows of the `sort` just before it.", "take", "head"),
    TOP(
            true,
            new Shape.Block(
                    "a top",
                    required("n", Shapes.COUNT, "How many rows to keep.").alsoCalled("limit", "count", "k"),
                    required("by", Shapes.ORDER, "The order that they are first in.")
                            .alsoCalled("order", "order_by", "sort"),
                    Shapes.PER),
            "Keeps the first rows of each group.",
            "top_n"),
    WINDOW(
            true,
            new Shape.Block(
                    "a window",
                    Shapes.PER,
                    optional(
                                    "order",
                                    Shapes.ORDER,
                                    "The order of each group's rows. With it, aggregates run row by row.")
                            .alsoCalled("order_by", "sort"),
                    required("set", Shapes.COMPUTED, "The fields to add. Later entries see earlier ones.")
                            .alsoCalled("aggregate")),
            "Adds fields that depend on the other rows of a group.",
            "over"),
    PARTITION(
            true,
            new Shape.Block(
                    "a partition",
                    optional("by", Shapes.NAMES, "The fields whose hash chooses the part file."),
                    optional("to", Shape.EXPRESSION, "The number of the part file, from 0."),
                    optional("count", new Shape.Whole(1, SpecShape.MAX_REDUCERS), "How many part files there are."),
                    optional(
                                    "sort",
                                    Shapes.ORDER,
                                    "The order of the rows: within each key with `by`, within each file with `to`.")
                            .alsoCalled("order", "order_by")),
            "Chooses each row's part file.",
            "repartition",
            "distribute_by",
            "partitioner");

    private static final class Shapes {
        static final Shape COMPUTED = new Shape.MapOf(Shape.EXPRESSION, false);
        static final Shape NAMES = Shape.oneOrMore(Shape.NAME);
        static final Shape CHOSEN = Shape.oneOrMore(new Shape.Either(Shape.NAME, COMPUTED));
        static final Shape ORDER = Shape.oneOrMore(Shape.NAME);
        static final Shape COUNT = new Shape.Whole(1, Integer.MAX_VALUE);
        static final Key PER = optional("per", NAMES, "The fields that make a group. Without them, all rows are one.")
                .alsoCalled("partition_by", "group_by");
    }

    private final boolean isShuffle;
    private final Key key;

    StepKind(boolean isShuffle, Shape shape, String description, String... otherNames) {
        this.isShuffle = isShuffle;
        this.key = optional(name().toLowerCase(Locale.ROOT), shape, description).alsoCalled(otherNames);
    }

    /** Whether it can stand only in {@code reduce}. */
    public boolean isShuffle() {
        return isShuffle;
    }

    public Key key() {
        return key;
    }

    public static Optional<StepKind> named(String name) {
        return Stream.of(values()).filter(kind -> kind.key.name().equals(name)).findFirst();
    }
}
