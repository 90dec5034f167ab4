package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Source;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.StageRows;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;

/** Checks one stage: its inputs, steps, reducers and outputs, and its rounds if it repeats. */
final class StageChecker {
    static final String PREVIOUS = "previous";

    /** A type can widen from int through long and decimal to double, and become nullable. */
    private static final int MAX_TRIALS = 6;

    /** A stage, and what it offers those that read it. */
    record Checked(Stage stage, Scope scope) {}

    private final String name;
    private final Mapping keys;
    private final boolean isTopLevel;
    private final StageDirectory others;
    private final Set<String> outputNames;

    StageChecker(String name, Mapping keys, boolean isTopLevel, StageDirectory others, Set<String> outputNames) {
        this.name = name;
        this.keys = keys;
        this.isTopLevel = isTopLevel;
        this.others = others;
        this.outputNames = outputNames;
    }

    Checked check(SpecContext context) {
        Optional<StageDirectory.Offer> start =
                keys.mapping("repeat").flatMap(repeat -> repeat.scalar("from")).flatMap(others::find);
        Scope previous =
                start.map(offer -> carriedFields(context, offer.scope())).orElseGet(Scope::open);
        List<Source> sources = new ArrayList<>();
        Pipeline pipeline = checkPipeline(context, previous, sources);
        OutputChecker outputs = new OutputChecker(pipeline, outputNames);
        List<Target> targets = outputs.check(keys.items("output"), name, isTopLevel);
        Stage.Repeat repeat =
                start.map(offer -> repeat(pipeline, sources, offer, previous)).orElse(null);
        Stage stage = new Stage(
                name,
                isTopLevel,
                sources,
                pipeline.steps,
                pipeline.snapshots,
                pipeline.scope.fields(),
                reducers(pipeline, outputs.needsOneReducer()),
                targets,
                repeat);
        if (repeat != null) {
            pipeline.scope.hidden.clear();
        }
        return new Checked(stage, pipeline.scope);
    }

    private Pipeline checkPipeline(SpecContext context, Scope previous, List<Source> sources) {
        StageDirectory stages = stage -> keys.has("repeat") && stage.text().equals(PREVIOUS)
                ? Optional.of(new StageDirectory.Offer(name, true, previous))
                : others.find(stage);
        Scope scope = new InputChecker(context, stages).check(keys.items("input"), isTopLevel, sources);
        Pipeline pipeline = new Pipeline(
                context, scope, keys.text("reducers").filter("1"::equals).isPresent());
        sources.stream().findFirst().map(Source::origin).ifPresent(pipeline::takeSnapshot);
        new StepChecker(pipeline, stages).check(keys);
        scope.isOpen |= keys.has(ShapeChecker.LOST);
        return pipeline;
    }

    private OptionalInt reducers(Pipeline pipeline, Optional<Range> needsOne) {
        SpecContext context = pipeline.context;
        Optional<Integer> given =
                keys.text("reducers").filter(text -> !text.equals("auto")).map(Integer::parseInt);
        Optional<Step> last =
                pipeline.steps.reversed().stream().filter(Step::isShuffle).findFirst();
        OptionalInt fixed =
                last.orElse(null) instanceof Step.Partition partition ? partition.count() : OptionalInt.empty();
        if (given.isPresent() && last.isEmpty() && keys.items("reduce").isEmpty() && !pipeline.scope.isOpen) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange("reducers"),
                    "there is no `reduce`, so there are no reducers",
                    "remove `reducers`: a job without `reduce` is map-only");
        } else if (given.isPresent() && fixed.isPresent() && fixed.getAsInt() != given.get()) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange("reducers"),
                    "the partition's `count` already says that there are " + fixed.getAsInt() + " reducers",
                    "remove `reducers`");
        } else if (needsOne.isPresent() && fixed.orElse(given.orElse(1)) > 1) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    given.isPresent() ? keys.keyRange("reducers") : needsOne.get(),
                    "Hadoop could not find this MapFile's keys in more than one part",
                    "leave it to one reducer, or group by its key alone, which must be a string, int or long, and write it without `route`");
        }
        return needsOne.isPresent()
                ? OptionalInt.of(1)
                : given.map(OptionalInt::of).orElse(fixed);
    }

    /** The fields that one round leaves the next: those of the start that the rounds keep, widened until they fit both. */
    private Scope carriedFields(SpecContext context, Scope start) {
        Scope carried = new Scope();
        carried.isOpen = start.isOpen;
        start.fields().forEach(field -> carried.put(new Field(field.name(), field.type(), field.isNullable())));
        for (int trial = 0; trial < MAX_TRIALS; trial++) {
            Scope round = checkPipeline(context.quietly(), carried, new ArrayList<>()).scope;
            boolean hasChanged = false;
            for (Field field : carried.fields()) {
                Field made = round.visible.get(field.name());
                if (made == null && !round.isOpen) {
                    carried.visible.remove(field.name());
                    carried.gone.put(field.name(), "a round does not leave it for the next");
                    hasChanged = true;
                } else if (made != null && !made.type().isError()) {
                    Field widened = widen(field, made);
                    hasChanged |= !widened.type().equals(field.type()) || widened.isNullable() != field.isNullable();
                    carried.put(widened);
                }
            }
            if (!hasChanged) {
                break;
            }
        }
        return carried;
    }

    private static Field widen(Field carried, Field made) {
        Type common = carried.type().common(made.type()).orElse(carried.type());
        boolean gainsDigits = common.is(Type.Kind.DECIMAL) && !common.equals(carried.type());
        return new Field(
                carried.name(),
                gainsDigits ? Type.decimal(Type.MAX_PRECISION, common.scale()) : common,
                carried.isNullable() || made.isNullable());
    }

    private Stage.Repeat repeat(Pipeline round, List<Source> sources, StageDirectory.Offer start, Scope previous) {
        SpecContext context = round.context;
        Mapping repeat = keys.mapping("repeat").orElseThrow();
        Origin origin = context.origin(repeat, "repeat " + Pipeline.written(repeat));
        boolean readsPrevious = Stream.concat(
                        sources.stream(),
                        round.steps.stream().map(step -> step instanceof Step.Join join ? join.right() : step))
                .anyMatch(read -> read instanceof StageRows rows && rows.isPreviousRound());
        if (!readsPrevious && !round.scope.isOpen) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    keys.keyRange("repeat"),
                    "this stage repeats, but never reads the round before",
                    "read it with input: {stage: previous}, or join with `previous`");
        }
        SequencedMap<Field, Field> startFields = new LinkedHashMap<>();
        List<Expr> fromStart = new ArrayList<>();
        List<Expr> fromRound = new ArrayList<>();
        for (Field carried : previous.fields()) {
            Field theirs = start.scope().find(carried.name()).orElseThrow();
            Field ours = Field.of(theirs.name(), theirs.read());
            startFields.put(ours, theirs);
            fromStart.add(Coercion.to(ours.read(), carried.type()));
            Field made = round.scope.resolve(context, carried.name(), () -> keys.keyRange("repeat"));
            if (!Coercion.converts(made.read(), carried.type())
                    && !made.type().isError()
                    && !carried.type().isError()) {
                context.report(
                        Code.MISMATCHED_INPUTS,
                        keys.keyRange("repeat"),
                        "each round changes the type of `" + carried + "`, which starts as " + theirs.type(),
                        "cast it to one type, such as double, in `" + start.stage() + "` or at the end of the round");
            }
            fromRound.add(Coercion.to(made.read(), carried.type()));
        }
        List<Step> until = new ArrayList<>();
        Expr condition =
                repeat.get("until").map(node -> until(round, node, until)).orElse(null);
        return new Stage.Repeat(
                origin,
                repeat.text("max").map(Integer::parseInt).orElse(1),
                previous.fields(),
                new StageRows(origin, start.stage(), false, startFields),
                fromStart,
                fromRound,
                until,
                condition);
    }

    private static Expr until(Pipeline round, Node node, List<Step> steps) {
        Scope rows = round.scope.copy();
        rows.hidden.clear();
        GroupCalls calls = new GroupCalls(rows, false);
        Origin origin = round.context.origin(node, "until " + Pipeline.written(node));
        calls.mayBeEmpty = true;
        calls.startEntry(origin, "until", node);
        Scope nothing = new Scope();
        nothing.isOpen = rows.isOpen;
        Expr condition = ExpressionChecker.condition(round.context, node, nothing, calls);
        steps.add(new Step.Group(origin, List.of(), calls.calls(), false));
        return condition;
    }
}
