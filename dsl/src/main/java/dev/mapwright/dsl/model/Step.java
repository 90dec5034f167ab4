package dev.mapwright.dsl.model;

import java.util.List;
import java.util.OptionalInt;
import java.util.SequencedMap;

/** What a pipeline does to its rows. Choosing and dropping fields leave no step: later ones just name fewer fields. */
public sealed interface Step {
    Origin origin();

    /** Whether it needs a Hadoop job's shuffle. */
    default boolean isShuffle() {
        return this instanceof Shuffle || (this instanceof Join join && !join.isInMemory());
    }

    /** Keeps the rows where a condition is true. */
    record Filter(Origin origin, Expr condition) implements Step {}

    /** Computes a field. */
    record Assign(Origin origin, Field field, Expr value) implements Step {}

    /** Repeats a row for each element of a list. */
    record Explode(Origin origin, Field element, Expr list) implements Step {}

    /** Makes a bad record of a row where a condition is not true. */
    record Check(Origin origin, Expr condition, String written) implements Step {}

    /** Counts the rows where a condition is true. The name's parts are literals and values. */
    record Counter(Origin origin, List<Expr> name, Expr condition) implements Step {}

    /** Writes values to the output {@link #OUTPUT}, and changes no row. No spec has it: a preview adds it. */
    record Show(Origin origin, List<Expr> values) implements Step {
        public static final String OUTPUT = "shown rows";
    }

    /**
     * Joins with another stage.
     *
     * @param left for a shuffled join, each left field after it with the one before it; an outer join makes new ones
     */
    record Join(
            Origin origin,
            SequencedMap<Field, Field> left,
            StageRows right,
            JoinType type,
            List<JoinKey> keys,
            boolean isInMemory)
            implements Step {}

    /** The values that must be equal, in their common type, and the field that holds that value after a shuffle. */
    record JoinKey(Expr left, Expr right, Field shared) {}

    /** Which rows a join gives. */
    enum JoinType {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        SEMI,
        ANTI,
        CROSS
    }

    /** A step that brings rows together by a key, or orders them. */
    sealed interface Shuffle extends Step {}

    /** Gives one row for each key; with no aggregates it is {@code distinct}. {@code isInTotalOrder} is the planner's. */
    record Group(Origin origin, List<Field> keys, List<GroupCall> aggregates, boolean isInTotalOrder)
            implements Shuffle {}

    /** Orders all rows. In this and the next three, an order ends with the fields that break its ties. */
    record Sort(Origin origin, List<Ordering> order) implements Shuffle {}

    /** Keeps the first rows of each group. */
    record Top(Origin origin, long count, List<Field> per, List<Ordering> order) implements Shuffle {}

    /** Sends rows to part files by hash, or by the number in its only key if it has a {@code count}. */
    record Partition(Origin origin, List<Field> keys, List<Ordering> order, OptionalInt count, boolean isNumbered)
            implements Shuffle {}

    /** Computes fields from a group's other rows. */
    record Window(Origin origin, List<Field> per, List<Ordering> order, List<WindowEntry> entries) implements Shuffle {}

    /** A window's functions, and the field that is computed from them. {@code ranked} is the spec's own order. */
    record WindowEntry(List<GroupCall> calls, List<Ordering> ranked, Assign assign) {}
}
