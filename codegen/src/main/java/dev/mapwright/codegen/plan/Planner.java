package dev.mapwright.codegen.plan;

import static java.util.Objects.requireNonNull;

import dev.mapwright.codegen.rewrite.Rewrite;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.StageRows;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.runtime.driver.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts stages into the fewest jobs. A stage that one other reads becomes part of that one's tasks; one that is read
 * twice, or in every round, is computed once and kept. Steps after a shuffle run in its reducer.
 */
public final class Planner {
    private final Map<String, Stage> stages = new HashMap<>();
    private final StageUses uses;
    private final List<JobPlan> jobs = new ArrayList<>();
    private final List<Plan.Rounds> rounds = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    /** The fields of rounds, which are the same for every round and so are never pruned. */
    private final Map<String, List<Field>> fixedData = new HashMap<>();
    /** A repeated stage's fields that are kept as the carried field that equals them. */
    private final Map<Field, Field> carriedAs = new HashMap<>();

    private Planner(Spec spec) {
        spec.stages().forEach(stage -> stages.put(stage.name(), stage));
        uses = new StageUses(spec);
    }

    public static Plan plan(Spec spec) {
        Planner planner = new Planner(spec);
        spec.stages().stream().filter(planner.uses::isNeeded).forEach(planner::planStage);
        return new FieldPruner(planner.fixedData)
                .prune(new Plan(spec, planner.jobs, planner.rounds, Map.of(), _ -> List.of()));
    }

    /** The spec's own word for a shuffle, such as {@code distinct}. */
    public static String wordFor(Step shuffle) {
        return shuffle instanceof Step.Join ? "join" : shuffle.origin().text().replaceFirst("\\W.*", "");
    }

    private void planStage(Stage stage) {
        Stage.Repeat repeat = stage.repeat();
        if (repeat != null) {
            planRounds(stage, repeat);
        } else if (uses.isKept(stage) || !stage.targets().isEmpty()) {
            end(
                    compute(stage),
                    stage.name(),
                    new JobPlan.Sinks(stage.targets(), uses.isKept(stage) ? stage.name() : null));
        }
    }

    private void planRounds(Stage stage, Stage.Repeat repeat) {
        String name = stage.name();
        Origin origin = repeat.origin();
        for (int index = 0; index < repeat.carried().size(); index++) {
            if (repeat.fromRound().get(index) instanceof Expr.Read(Field same)) {
                carriedAs.put(same, repeat.carried().get(index));
            }
        }
        List<Field> others = stage.fields().stream()
                .filter(field -> !carriedAs.containsKey(field))
                .toList();
        List<Field> fields =
                Stream.concat(repeat.carried().stream(), others.stream()).toList();
        fixedData.put(name, fields);
        fixedData.put(Workflow.nextRound(name), fields);

        List<Expr> first = Stream.concat(
                        repeat.fromStart().stream(), others.stream().map(field -> new Expr.Literal(field.type(), null)))
                .toList();
        end(
                read(repeat.start()).then(assign(origin, fields, first)),
                name + "-start",
                new JobPlan.Sinks(List.of(), name));

        int firstJob = jobs.size();
        end(
                compute(stage).then(assign(origin, repeat.carried(), repeat.fromRound())),
                name,
                new JobPlan.Sinks(List.of(), Workflow.nextRound(name)));
        List<String> round = jobs.stream().skip(firstJob).map(JobPlan::name).toList();

        List<Step> asStage = assign(
                origin,
                stage.fields(),
                stage.fields().stream().map(field -> keptField(field).read()).toList());
        rounds.add(new Plan.Rounds(origin, name, repeat.max(), round, planUntil(stage, repeat, asStage)));
        if (!stage.targets().isEmpty()) {
            end(
                    Flow.reading(name, new JobPlan.Kept(name, true)).then(asStage),
                    name + "-output",
                    new JobPlan.Sinks(stage.targets(), null));
        }
    }

    private @Nullable String planUntil(Stage stage, Stage.Repeat repeat, List<Step> asStage) {
        Expr condition = repeat.condition();
        if (condition == null) {
            return null;
        }
        Step totals = repeat.until().getFirst();
        Step count = new Step.Counter(
                totals.origin(), List.of(new Expr.Literal(Type.STRING, Workflow.CONDITION_HELD)), condition);
        List<JobPlan.MapTask> maps = mappers(Flow.reading(stage.name(), new JobPlan.Kept(stage.name(), false))
                .then(asStage));
        jobs.add(new Flow.InReducer(newName(stage.name() + "-until"), maps, totals, OptionalInt.of(1), List.of(count))
                .end(new JobPlan.Sinks(List.of(), null)));
        return jobs.getLast().name();
    }

    private Field keptField(Field field) {
        return carriedAs.getOrDefault(field, field);
    }

    private Flow compute(Stage stage) {
        Flow flow = new Flow(stage.sources().stream()
                .flatMap(source -> switch (source) {
                    case Source.External external ->
                        Flow.reading(stage.name(), new JobPlan.External(external, Set.of())).branches().stream();
                    case StageRows rows -> read(rows).branches().stream();
                })
                .toList());
        List<Step> steps = Rewrite.applyAll(stage.steps());
        long shufflesLeft = steps.stream().filter(Step::isShuffle).count();
        boolean hasSeveral = shufflesLeft > 1;
        for (Step step : steps) {
            if (step.isShuffle()) {
                String job = hasSeveral ? stage.name() + "-" + wordFor(step) : stage.name();
                flow = shuffle(flow, step, newName(job), --shufflesLeft == 0 ? stage.reducers() : OptionalInt.empty());
            } else {
                flow = flow.then(List.of(step instanceof Step.Join join ? withKeptRight(join) : step));
            }
        }
        return flow;
    }

    /** Another stage's rows, under the fields that they have here. */
    private Flow read(StageRows rows) {
        Stage stage = requireNonNull(stages.get(rows.stage()));
        boolean isKept = uses.isKept(stage);
        Flow flow = isKept ? Flow.reading(stage.name(), new JobPlan.Kept(stage.name(), false)) : compute(stage);
        return flow.then(assign(
                rows.origin(),
                List.copyOf(rows.fields().keySet()),
                rows.fields().values().stream()
                        .map(theirs -> keptField(theirs).read())
                        .toList()));
    }

    /** Points a join in a mapper at kept rows that hold its keys in their final types. */
    private Step withKeptRight(Step.Join join) {
        StageRows right = join.right();
        SequencedMap<Field, Field> fields = new LinkedHashMap<>();
        if (uses.isKept(requireNonNull(stages.get(right.stage())))
                && join.keys().stream().allMatch(key -> key.right() instanceof Expr.Read)) {
            right.fields().forEach((ours, theirs) -> fields.put(ours, keptField(theirs)));
            return new Step.Join(
                    join.origin(),
                    join.left(),
                    new StageRows(right.origin(), right.stage(), false, fields),
                    join.type(),
                    join.keys(),
                    true);
        }
        List<Field> keys = join.keys().stream()
                .map(key -> Field.of(key.shared().name(), key.right()))
                .toList();
        Stream.concat(right.fields().keySet().stream(), keys.stream()).forEach(field -> fields.put(field, field));
        String kept = newDataName(right.stage());
        end(
                read(right)
                        .then(assign(
                                join.origin(),
                                keys,
                                join.keys().stream().map(Step.JoinKey::right).toList())),
                right.stage(),
                new JobPlan.Sinks(List.of(), kept));
        List<Step.JoinKey> keptKeys = IntStream.range(0, keys.size())
                .mapToObj(index -> new Step.JoinKey(
                        join.keys().get(index).left(), keys.get(index).read(), keys.get(index)))
                .toList();
        return new Step.Join(
                join.origin(),
                join.left(),
                new StageRows(right.origin(), kept, false, fields),
                join.type(),
                keptKeys,
                true);
    }

    private Flow shuffle(Flow flow, Step step, String job, OptionalInt stageReducers) {
        List<JobPlan.MapTask> maps = new ArrayList<>();
        if (step instanceof Step.Join join) {
            maps.addAll(mappers(flow.then(JoinSides.left(join))));
            mappers(read(join.right()).then(JoinSides.right(join)))
                    .forEach(map -> maps.add(new JobPlan.MapTask(map.name(), map.reading(), map.steps(), true)));
        } else {
            maps.addAll(mappers(flow));
        }
        OptionalInt reducers =
                step instanceof Step.Partition partition && partition.count().isPresent()
                        ? partition.count()
                        : stageReducers;
        return new Flow(List.of(new Flow.InReducer(job, maps, step, reducers, List.of())));
    }

    /** The flow's branches as mappers. One that is in a reducer ends there, and a new mapper reads what it kept. */
    private List<JobPlan.MapTask> mappers(Flow flow) {
        return flow.branches().stream()
                .map(branch -> switch (branch) {
                    case Flow.InMapper(JobPlan.MapTask task) -> task;
                    case Flow.InReducer reducer -> {
                        String kept = newDataName(reducer.job());
                        jobs.add(reducer.end(new JobPlan.Sinks(List.of(), kept)));
                        yield new JobPlan.MapTask(reducer.job(), new JobPlan.Kept(kept, false), List.of(), false);
                    }
                })
                .toList();
    }

    private void end(Flow flow, String name, JobPlan.Sinks sinks) {
        if (flow.branches().size() == 1 && flow.branches().getFirst() instanceof Flow.InReducer reducer) {
            jobs.add(reducer.end(sinks));
        } else {
            List<JobPlan.MapTask> maps = mappers(flow);
            jobs.add(new JobPlan(newName(name), maps, null, sinks));
        }
    }

    static List<Step> assign(Origin origin, List<Field> fields, List<Expr> values) {
        return IntStream.range(0, fields.size())
                .<Step>mapToObj(index -> new Step.Assign(origin, fields.get(index), values.get(index)))
                .toList();
    }

    private String newName(String wanted) {
        return unique(wanted, names::add);
    }

    private String newDataName(String wanted) {
        return unique(
                wanted,
                name -> !(stages.containsKey(name) && uses.isKept(stages.get(name))) && names.add("data " + name));
    }

    private static String unique(String wanted, Predicate<String> claim) {
        String name = wanted;
        for (int number = 2; !claim.test(name); number++) {
            name = wanted + "-" + number;
        }
        return name;
    }
}
