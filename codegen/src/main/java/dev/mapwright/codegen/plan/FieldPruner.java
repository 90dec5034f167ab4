package dev.mapwright.codegen.plan;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Goes through the jobs backwards to find the fields that are needed later. Only those are parsed, computed, shuffled
 * and kept, in the order in which they are next used.
 */
final class FieldPruner {
    private final Map<String, List<Field>> fixedData;
    private final Map<String, SequencedSet<Field>> data = new HashMap<>();

    private final IdentityHashMap<Step, List<Field>> fieldsAfter = new IdentityHashMap<>();

    FieldPruner(Map<String, List<Field>> fixedData) {
        this.fixedData = fixedData;
        fixedData.forEach((name, fields) -> data.put(name, new LinkedHashSet<>(fields)));
    }

    Plan prune(Plan plan) {
        List<JobPlan> jobs =
                plan.jobs().reversed().stream().map(this::prune).toList().reversed();
        Map<String, List<Field>> kept = new HashMap<>(fixedData);
        data.forEach((name, fields) -> kept.putIfAbsent(name, List.copyOf(fields)));
        return new Plan(plan.spec(), jobs, plan.rounds(), kept, step -> fieldsAfter.getOrDefault(step, List.of()));
    }

    private SequencedSet<Field> kept(String name) {
        return data.computeIfAbsent(name, _ -> new LinkedHashSet<>());
    }

    private JobPlan prune(JobPlan job) {
        Live live = new Live();
        if (job.sinks().keptAs() != null) {
            live.addFields(List.copyOf(kept(job.sinks().keptAs())));
        }
        for (Target target : job.sinks().targets().reversed()) {
            target.routes().forEach(route -> {
                live.add(route.path());
                live.add(List.of(route.condition()));
            });
            live.addFields(target.fields());
            live.add(List.of(target.condition()));
        }
        JobPlan.ReduceTask reduce = job.reduce() == null ? null : prune(job.reduce(), live);
        List<JobPlan.MapTask> maps = job.maps().stream()
                .map(map -> prune(map, reduce == null ? live.copy() : sent(reduce, map.isRightSide())))
                .toList();
        return new JobPlan(job.name(), maps, reduce, job.sinks());
    }

    private JobPlan.ReduceTask prune(JobPlan.ReduceTask reduce, Live live) {
        List<Step> steps = prune(reduce.steps(), live);
        List<Field> needed = live.list();
        Step shuffle = switch (reduce.shuffle()) {
            case Step.Group group ->
                new Step.Group(
                        group.origin(),
                        group.keys(),
                        group.aggregates().stream()
                                .filter(call -> live.contains(call.result()))
                                .toList(),
                        group.isInTotalOrder());
            case Step.Window window -> prune(window, live);
            default -> reduce.shuffle();
        };
        List<Ordering> order = switch (shuffle) {
            case Step.Sort sort -> sort.order();
            case Step.Top top -> top.order();
            case Step.Window window -> window.order();
            case Step.Partition partition -> partition.order();
            default -> List.of();
        };
        reduce.key().forEach(live::remove);
        order.forEach(key -> live.remove(key.field()));
        Predicate<Field> isRight = field ->
                shuffle instanceof Step.Join join && join.right().fields().containsKey(field);
        List<Field> carried = shuffle instanceof Step.Group ? List.of() : live.list();
        List<Ordering> row = Stream.concat(
                        order.stream().filter(key -> !reduce.key().contains(key.field())),
                        Ordering.ascending(
                                carried.stream().filter(isRight.negate()).toList())
                                .stream())
                .toList();
        return new JobPlan.ReduceTask(
                shuffle,
                reduce.reducers(),
                row,
                carried.stream().filter(isRight).toList(),
                needed,
                steps);
    }

    private static Step prune(Step.Window window, Live live) {
        List<Step.WindowEntry> entries = new ArrayList<>();
        for (Step.WindowEntry entry : window.entries().reversed()) {
            if (live.remove(entry.assign().field())) {
                entries.addFirst(entry);
                live.add(List.of(entry.assign().value()));
                for (GroupCall call : entry.calls()) {
                    live.remove(call.result());
                    live.add(call.inputs());
                }
            }
        }
        return new Step.Window(window.origin(), window.per(), window.order(), entries);
    }

    /** The fields that a mapper must have to send a row to a reducer. */
    private static Live sent(JobPlan.ReduceTask reduce, boolean isRightSide) {
        Live live = new Live();
        if (reduce.shuffle() instanceof Step.Group group) {
            group.aggregates().reversed().forEach(call -> live.add(call.inputs()));
        }
        live.addFields(
                isRightSide
                        ? reduce.rightRow()
                        : reduce.row().stream().map(Ordering::field).toList());
        live.addFields(reduce.key());
        return live;
    }

    private JobPlan.MapTask prune(JobPlan.MapTask map, Live live) {
        List<Step> steps = prune(map.steps(), live);
        JobPlan.Reading reading = switch (map.reading()) {
            case JobPlan.External external -> new JobPlan.External(external.source(), Set.copyOf(live.list()));
            case JobPlan.Kept earlier -> {
                kept(earlier.name()).addAll(live.list());
                yield earlier;
            }
        };
        return new JobPlan.MapTask(map.name(), reading, steps, map.isRightSide());
    }

    private List<Step> prune(List<Step> steps, Live live) {
        List<Step> kept = new ArrayList<>();
        for (Step step : steps.reversed()) {
            List<Field> after = live.list();
            if (step instanceof Step.Assign assign && !live.remove(assign.field())) {
                continue;
            }
            kept.add(step);
            fieldsAfter.put(step, after);
            live.add(
                    switch (step) {
                        case Step.Assign assign -> List.of(assign.value());
                        case Step.Filter filter -> List.of(filter.condition());
                        case Step.Check check -> List.of(check.condition());
                        case Step.Show show -> show.values();
                        case Step.Counter counter ->
                            Stream.concat(Stream.of(counter.condition()), counter.name().stream())
                                    .toList();
                        case Step.Explode explode -> {
                            live.remove(explode.element());
                            yield List.of(explode.list());
                        }
                        case Step.Join join -> takeRight(join, live);
                        case Step.Shuffle shuffle ->
                            throw new IllegalStateException("a shuffle within a task: " + shuffle);
                    });
        }
        return kept.reversed();
    }

    /** Asks the other side of a join in memory for its keys and needed fields, and returns this side's keys. */
    private List<Expr> takeRight(Step.Join join, Live live) {
        Map<Field, Field> theirs = join.right().fields();
        SequencedSet<Field> wanted = kept(join.right().stage());
        join.keys().forEach(key -> key.right().forEachField(ours -> wanted.add(requireNonNull(theirs.get(ours)))));
        for (Field ours : live.list()) {
            if (theirs.containsKey(ours)) {
                live.remove(ours);
                wanted.add(theirs.get(ours));
            }
        }
        return join.keys().stream().map(Step.JoinKey::left).toList();
    }

    /** The fields that are needed from some point on, the soonest needed first. */
    private static final class Live {
        private final SequencedSet<Field> fields = new LinkedHashSet<>();

        void add(List<Expr> values) {
            List<Field> read = new ArrayList<>();
            values.forEach(value -> value.forEachField(read::add));
            addFields(read);
        }

        void addFields(List<Field> read) {
            read.reversed().forEach(fields::addFirst);
        }

        boolean remove(Field field) {
            return fields.remove(field);
        }

        boolean contains(Field field) {
            return fields.contains(field);
        }

        List<Field> list() {
            return List.copyOf(fields);
        }

        Live copy() {
            Live copy = new Live();
            copy.fields.addAll(fields);
            return copy;
        }
    }
}
