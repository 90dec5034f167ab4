package dev.mapwright.codegen.emit;

import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.source.Comments;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Step;
import java.util.Set;
import java.util.stream.Stream;

/** The Javadoc of a job's classes: what goes in, what is combined, and what comes out. */
final class Descriptions {
    private final JobClasses classes;
    private final JobPlan job;

    Descriptions(JobClasses classes, JobPlan job) {
        this.classes = classes;
        this.job = job;
    }

    String mapper(JobPlan.MapTask map) {
        String in = switch (map.reading()) {
            case JobPlan.External(Source.External source, Set<Field> used) ->
                "Reads " + source.format().name() + " records, and uses "
                        + Schemas.describe(Stream.concat(
                                        source.fields().stream().map(Source.Declared::field),
                                        source.metadata().stream())
                                .filter(used::contains)
                                .toList())
                        + ". ";
            case JobPlan.Kept kept ->
                "Reads the rows of " + Comments.javadoc(kept.name()) + ": "
                        + Schemas.describe(classes.plan().fieldsOf(kept.name())) + ". ";
        };
        JobPlan.ReduceTask reduce = job.reduce();
        if (reduce == null) {
            return in + outputs() + " The job is map-only.";
        }
        String to = " {@link " + classes.reducer(job).simpleName() + "}";
        String perKey = reduce.key().isEmpty() ? "" : " for each " + Schemas.describe(reduce.key());
        return in
                + switch (reduce.shuffle()) {
                    case Step.Group group
                    when group.aggregates().isEmpty() ->
                        "Sends " + Schemas.describe(group.keys()) + " to" + to + ", less the repeats that it sees.";
                    case Step.Group group ->
                        "Combines " + results(group) + perKey + " in memory, as a Combiner would, and sends that to"
                                + to + ".";
                    case Step.Top top -> "Sends only its first " + top.count() + " rows" + perKey + " to" + to + ".";
                    default ->
                        "Sends "
                                + Schemas.describe(Stream.concat(
                                                reduce.key().stream(),
                                                (map.isRightSide()
                                                                ? reduce.rightRow()
                                                                : TaskClass.fieldsOf(reduce.row()))
                                                        .stream())
                                        .toList())
                                + " to" + to + ". Nothing is combined.";
                };
    }

    String reducer(JobPlan.ReduceTask reduce) {
        String each = reduce.key().isEmpty() ? "all rows" : "each " + Schemas.describe(reduce.key());
        String inOrder = reduce.row().isEmpty() ? "" : " in the order of " + Schemas.describe(reduce.row());
        return switch (reduce.shuffle()) {
                    case Step.Group group when group.aggregates().isEmpty() -> "Gets " + each + " once, in order. ";
                    case Step.Group group -> "Merges the mappers' " + results(group) + " for " + each + ". ";
                    case Step.Join _ -> "Pairs the two sides' rows for " + each + ". ";
                    case Step.Top top ->
                        "Takes the first " + top.count() + " of "
                                + (reduce.key().isEmpty() ? each : "the rows of " + each) + inOrder + ". ";
                    case Step.Window window ->
                        "Computes "
                                + Schemas.describe(window.entries().stream()
                                        .map(entry -> entry.assign().field())
                                        .toList())
                                + " over " + each + (isOrdered(window) ? inOrder : "") + ". ";
                    default ->
                        "Gets " + (reduce.key().isEmpty() ? "its range of rows" : "the rows of " + each) + inOrder
                                + ". ";
                }
                + outputs();
    }

    private static boolean isOrdered(Step.Window window) {
        return window.entries().stream().anyMatch(entry -> !entry.ranked().isEmpty());
    }

    private static String results(Step.Group group) {
        return Schemas.describe(
                group.aggregates().stream().map(GroupCall::result).toList());
    }

    private String outputs() {
        String kept = job.sinks().keptAs();
        Stream<String> written = job.sinks().targets().stream()
                .map(target -> "Writes " + Schemas.describe(target.fields()) + " as "
                        + target.format().name() + ".");
        String all = Stream.concat(
                        written,
                        Stream.ofNullable(kept)
                                .map(name -> "Keeps "
                                        + Schemas.describe(classes.plan().fieldsOf(name)) + " for later jobs."))
                .collect(joining(" "));
        return all.isEmpty() ? "Writes nothing." : all;
    }
}
