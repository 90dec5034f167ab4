package dev.mapwright.codegen.plan;

import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Hadoop job. It has a mapper for each of its inputs, and is map-only without a {@code reduce}. */
public record JobPlan(
        String name, List<MapTask> maps, @Nullable ReduceTask reduce, Sinks sinks) {
    /** What a mapper reads. */
    public sealed interface Reading {}

    /** The user's files or database, of which only some fields are used. */
    public record External(Source.External source, Set<Field> used) implements Reading {}

    /** Rows that an earlier job kept; with {@code keepsParts}, file by file. */
    public record Kept(String name, boolean keepsParts) implements Reading {}

    /** One mapper, named for the stage whose rows it reads. {@code isRightSide} is for a join. */
    public record MapTask(String name, Reading reading, List<Step> steps, boolean isRightSide) {}

    /**
     * The reducer: a shuffle, and the steps after it.
     *
     * @param row the fields that are shuffled besides the key; for a join, those of its left side
     * @param needed the fields that the steps after the shuffle read
     */
    public record ReduceTask(
            Step shuffle,
            OptionalInt reducers,
            List<Ordering> row,
            List<Field> rightRow,
            List<Field> needed,
            List<Step> steps) {
        /** The fields that rows are grouped by. */
        public List<Field> key() {
            return switch (shuffle) {
                case Step.Group group -> group.keys();
                case Step.Top top -> top.per();
                case Step.Window window -> window.per();
                case Step.Partition partition -> partition.keys();
                case Step.Join join ->
                    join.keys().stream().map(Step.JoinKey::shared).toList();
                default -> List.of();
            };
        }

        /** The number of reducers unless it is automatic. One group needs only one. */
        public OptionalInt fixedReducers() {
            return reducers.isEmpty() && key().isEmpty() && !isInTotalOrder() ? OptionalInt.of(1) : reducers;
        }

        public boolean isInTotalOrder() {
            return shuffle instanceof Step.Sort || (shuffle instanceof Step.Group group && group.isInTotalOrder());
        }
    }

    /**
     * Where the job's finished rows go.
     *
     * @param keptAs the name to keep them under for later jobs, if any
     */
    public record Sinks(List<Target> targets, @Nullable String keptAs) {}

    /** Every step of the job but its shuffle. */
    public Stream<Step> steps() {
        return Stream.concat(
                maps.stream().flatMap(map -> map.steps().stream()),
                reduce == null ? Stream.empty() : reduce.steps().stream());
    }
}
