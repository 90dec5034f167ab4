package dev.mapwright.dsl.model;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline of the spec. The top-level one is a stage too, named for the spec.
 *
 * @param snapshots one for its input, and one for each step as the spec writes it
 * @param fields the fields of its finished rows
 * @param reducers the number for its last shuffle, if that is not automatic
 */
public record Stage(
        String name,
        boolean isTopLevel,
        List<Source> sources,
        List<Step> steps,
        List<Snapshot> snapshots,
        List<Field> fields,
        OptionalInt reducers,
        List<Target> targets,
        @Nullable Repeat repeat) {
    /** The fields that rows have after so many of the stage's steps. */
    public record Snapshot(Origin origin, int steps, List<Field> fields) {}

    /**
     * How a stage runs in rounds.
     *
     * @param carried the fields that one round leaves for the next
     * @param start the rows that the first round reads
     * @param fromStart the value of each carried field in those rows
     * @param fromRound the value of each carried field in a round's rows
     * @param until steps that aggregate a round's rows; {@code condition} reads their result, and is null without them
     */
    public record Repeat(
            Origin origin,
            int max,
            List<Field> carried,
            StageRows start,
            List<Expr> fromStart,
            List<Expr> fromRound,
            List<Step> until,
            @Nullable Expr condition) {}

    /** Its inputs that are files or databases. */
    public List<Source.External> externalSources() {
        return sources.stream()
                .filter(Source.External.class::isInstance)
                .map(Source.External.class::cast)
                .toList();
    }

    /** The other stages' rows that it reads, in inputs, joins and its first round. */
    public List<StageRows> reads() {
        Stream<StageRows> inputs =
                sources.stream().filter(StageRows.class::isInstance).map(StageRows.class::cast);
        Stream<StageRows> joins =
                steps.stream().filter(Step.Join.class::isInstance).map(step -> ((Step.Join) step).right());
        return Stream.of(inputs, joins, Stream.ofNullable(repeat).map(Repeat::start))
                .flatMap(rows -> rows)
                .filter(rows -> !rows.isPreviousRound())
                .toList();
    }
}
