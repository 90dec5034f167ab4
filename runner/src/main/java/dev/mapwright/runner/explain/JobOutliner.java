package dev.mapwright.runner.explain;

import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.emit.JobClasses;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.plan.Plan;
import dev.mapwright.codegen.plan.Planner;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Puts one job of a plan into words. */
final class JobOutliner {
    private final Plan plan;
    private final JobClasses classes;
    private final JobPlan job;

    JobOutliner(Plan plan, JobClasses classes, JobPlan job) {
        this.plan = plan;
        this.classes = classes;
        this.job = job;
    }

    Outline.JobOutline outline() {
        List<Outline.Phase> phases = new ArrayList<>();
        JobPlan.ReduceTask reduce = job.reduce();
        for (int index = 0; index < job.maps().size(); index++) {
            JobPlan.MapTask map = job.maps().get(index);
            phases.add(phase(
                    "Map, in " + classes.mappers(job).get(index).simpleName(),
                    reading(map.reading()),
                    map.steps(),
                    reduce == null));
        }
        if (reduce != null) {
            Origin origin = reduce.shuffle().origin();
            phases.add(new Outline.Phase("Shuffle", shuffle(reduce)));
            phases.add(phase(
                    "Reduce, in " + classes.reducer(job).simpleName(),
                    new Outline.Entry(origin.line(), origin.text(), reduce.needed()),
                    reduce.steps(),
                    true));
        }
        Stream<Outline.Data> joined = job.steps()
                .filter(Step.Join.class::isInstance)
                .map(join -> kept(((Step.Join) join).right().stage()));
        Stream<Outline.Data> written = job.sinks().targets().stream()
                .map(target -> new Outline.Data(withoutFirstWord(target.origin().text()), false));
        return new Outline.JobOutline(
                job.name(),
                summary(),
                Stream.concat(job.maps().stream().map(map -> data(map.reading())), joined)
                        .distinct()
                        .toList(),
                Stream.concat(written, Stream.ofNullable(job.sinks().keptAs()).map(JobOutliner::kept))
                        .toList(),
                phases);
    }

    private String summary() {
        JobPlan.ReduceTask reduce = job.reduce();
        String shuffle = reduce == null
                ? "map-only"
                : Planner.wordFor(reduce.shuffle()) + (reduce.key().isEmpty() ? "" : " by " + names(reduce.key()));
        return shuffle
                + plan.rounds().stream()
                        .filter(rounds ->
                                rounds.jobs().contains(job.name()) || job.name().equals(rounds.until()))
                        .map(rounds -> (rounds.until() == null ? ", in " : ", in up to ") + rounds.max() + " rounds")
                        .findFirst()
                        .orElse("");
    }

    private static Outline.Data data(JobPlan.Reading reading) {
        return switch (reading) {
            case JobPlan.External external ->
                new Outline.Data(withoutFirstWord(external.source().origin().text()), false);
            case JobPlan.Kept earlier -> kept(earlier.name());
        };
    }

    private static Outline.Data kept(String name) {
        return new Outline.Data("rows of " + name, true);
    }

    private static String withoutFirstWord(String text) {
        return text.substring(text.indexOf(' ') + 1);
    }

    private Outline.Entry reading(JobPlan.Reading reading) {
        return switch (reading) {
            case JobPlan.Kept earlier ->
                new Outline.Entry(0, "read the rows of " + earlier.name(), plan.fieldsOf(earlier.name()));
            case JobPlan.External(Source.External source, Set<Field> used) ->
                new Outline.Entry(
                        source.origin().line(),
                        source.origin().text() + "; " + splits(source),
                        Stream.concat(source.fields().stream().map(Source.Declared::field), source.metadata().stream())
                                .filter(used::contains)
                                .toList());
        };
    }

    private static String splits(Source.External source) {
        Source.Split split = source.split();
        if (source.paths().isEmpty()) {
            return source.options().stream().anyMatch(option -> option.key().equals("split_by"))
                    ? "split by key range"
                    : "one split";
        }
        return split.isPerFile()
                ? "one split for each file"
                : split.lines() > 0
                        ? "splits of " + split.lines() + " lines"
                        : split.bytes() > 0
                                ? "splits of " + split.bytes() + " bytes"
                                        + (split.combines() ? ", small files combined" : "")
                                : "splits chosen from its size";
    }

    private Outline.Phase phase(String title, Outline.Entry first, List<Step> steps, boolean writes) {
        List<Outline.Entry> entries = new ArrayList<>(List.of(first));
        for (Step step : steps) {
            // A field that only passes from one stage to another is no step of the spec's.
            if (!(step instanceof Step.Assign(Origin _, Field field, Expr.Read(Field original))
                    && field.name().equals(original.name()))) {
                entries.add(new Outline.Entry(
                        step.origin().line(),
                        step.origin().text(),
                        plan.fieldsAfter().apply(step)));
            }
        }
        if (writes) {
            for (Target target : job.sinks().targets()) {
                entries.add(new Outline.Entry(
                        target.origin().line(), target.origin().text(), target.fields()));
                target.routes()
                        .forEach(route -> entries.add(new Outline.Entry(
                                route.origin().line(), route.origin().text(), List.of())));
            }
            Optional.ofNullable(job.sinks().keptAs())
                    .ifPresent(name ->
                            entries.add(new Outline.Entry(0, "keep as the rows of " + name, plan.fieldsOf(name))));
        }
        return new Outline.Phase(title, entries);
    }

    private static List<Outline.Entry> shuffle(JobPlan.ReduceTask reduce) {
        String combined = switch (reduce.shuffle()) {
            case Step.Group group when group.aggregates().isEmpty() -> "mappers drop the repeats that they see";
            case Step.Group group ->
                "mappers combine "
                        + names(group.aggregates().stream()
                                .map(GroupCall::result)
                                .toList());
            case Step.Top top ->
                "mappers keep only their first " + top.count()
                        + (reduce.key().isEmpty() ? " rows" : " rows of each key");
            default -> "nothing is combined";
        };
        String spread = reduce.isInTotalOrder()
                ? "ranges from a sample, so that the part files are in order"
                : reduce.shuffle() instanceof Step.Partition partition && partition.isNumbered()
                        ? "the part file's number"
                        : reduce.key().isEmpty() ? "no key, as one group" : "hash of " + names(reduce.key());
        OptionalInt count = reduce.fixedReducers();
        String reducers = count.isEmpty()
                ? "reducers chosen from the input's size"
                : count.getAsInt() == 1 ? "1 reducer" : count.getAsInt() + " reducers";
        List<Field> sent = Stream.of(
                        reduce.key(), reduce.row().stream().map(Ordering::field).toList(), reduce.rightRow())
                .flatMap(List::stream)
                .toList();
        return List.of(
                new Outline.Entry(0, combined, List.of()),
                new Outline.Entry(0, "sent by " + spread + "; " + reducers, sent));
    }

    private static String names(List<Field> fields) {
        return fields.stream().map(Field::name).collect(joining(", "));
    }
}
