package dev.mapwright.dsl.check;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.language.StepKind;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a stage's steps in order. */
final class StepChecker {
    private final Pipeline pipeline;
    private final SpecContext context;
    private final Scope scope;
    private final ShuffleChecker shuffles;
    private final JoinChecker joins;
    private @Nullable StepKind previous;
    private boolean lostPrevious;
    private int loops;

    StepChecker(Pipeline pipeline, StageDirectory stages) {
        this.pipeline = pipeline;
        context = pipeline.context;
        scope = pipeline.scope;
        shuffles = new ShuffleChecker(pipeline);
        joins = new JoinChecker(pipeline, stages);
    }

    void check(Mapping stage) {
        checkList(stage, "map");
        previous = null;
        lostPrevious = false;
        checkList(stage, "reduce");
    }

    private void checkList(Mapping stage, String phase) {
        List<Node> steps = stage.items(phase);
        if (steps.size() > Limits.STEPS) {
            context.report(
                    Code.LIMIT_EXCEEDED,
                    stage.keyRange(phase),
                    "`" + phase + "` has more than " + Limits.STEPS + " steps",
                    "split the spec");
            steps = List.of(new Node.Invalid(stage.range()));
        }
        for (Node step : steps) {
            Optional<Mapping.Entry> entry =
                    step instanceof Mapping keys ? keys.entries().stream().findFirst() : Optional.empty();
            StepKind kind = entry.flatMap(given -> StepKind.named(given.name())).orElse(null);
            if (kind == null) {
                scope.isOpen = true;
            } else {
                checkPlace(kind, entry.orElseThrow().key(), phase.equals("reduce"));
                checkStep(kind, entry.orElseThrow(), phase.equals("reduce"));
            }
            previous = kind;
            lostPrevious = kind == null;
        }
    }

    private void checkPlace(StepKind kind, Scalar key, boolean isInReduce) {
        if (kind.isShuffle() && !isInReduce) {
            if (previous == null || !previous.isShuffle()) {
                context.report(
                        Code.MISPLACED_STEP,
                        key.range(),
                        "`" + key.text() + "` brings rows together, and `map` sees one row at a time",
                        "move it, and the steps after it, to `reduce`");
            }
        } else if (kind == StepKind.LIMIT && previous != StepKind.SORT && !lostPrevious) {
            context.report(
                    Code.MISPLACED_STEP,
                    key.range(),
                    "`limit` must come directly after `sort`",
                    "rows have no order without one; add a sort, or use `top`");
        } else if (isInReduce && previous == null && !lostPrevious && !kind.isShuffle() && kind != StepKind.JOIN) {
            context.report(
                    Code.MISPLACED_STEP,
                    key.range(),
                    "`reduce` must start with a shuffle, and `" + key.text() + "` is none",
                    "move it to the end of `map`; the shuffles are group, distinct, sort, top, window, partition and join");
        }
    }

    private void checkStep(StepKind kind, Mapping.Entry step, boolean isInReduce) {
        Node value = step.value();
        if (value instanceof Node.Invalid) {
            scope.isOpen |= !List.of(StepKind.FILTER, StepKind.CHECK, StepKind.COUNTER, StepKind.LIMIT, StepKind.SORT)
                    .contains(kind);
            return;
        }
        if (kind.isShuffle() || kind == StepKind.SELECT || kind == StepKind.JOIN) {
            context.budget.spendRow(scope, step.key());
        }
        Origin origin = context.origin(step.key(), step.name() + " " + Pipeline.written(value));
        switch (kind) {
            case FILTER -> pipeline.steps.add(new Step.Filter(origin, pipeline.condition(value)));
            case CHECK ->
                pipeline.steps.add(new Step.Check(
                        origin,
                        pipeline.condition(value),
                        Pipeline.written(value).strip()));
            case SET -> ((Mapping) value).entries().forEach(entry -> scope.put(pipeline.assign("set", entry, scope)));
            case SELECT -> pipeline.keepOnly(pipeline.choose("select", value.items()), "select", step.key());
            case DROP -> value.items().forEach(name -> drop(name, step.key()));
            case EXPLODE -> ((Mapping) value).entries().forEach(this::explode);
            case COUNTER -> counter((Mapping) value, step.key());
            case JOIN -> {
                countLoop(step.key());
                joins.check((Mapping) value, step.key(), !isInReduce);
            }
            case GROUP -> shuffles.group((Mapping) value, step.key());
            case DISTINCT -> shuffles.distinct(value, origin, step.key());
            case SORT -> shuffles.sort(value, origin);
            case LIMIT -> shuffles.limit(Long.parseLong(Pipeline.written(value)));
            case TOP -> shuffles.top((Mapping) value, origin);
            case WINDOW -> shuffles.window((Mapping) value, step.key());
            case PARTITION -> shuffles.partition((Mapping) value, origin, step.key());
        }
        if (scope.visible.size() > Limits.FIELDS) {
            context.report(
                    Code.LIMIT_EXCEEDED,
                    step.key().range(),
                    "rows have more than " + Limits.FIELDS + " fields after this step",
                    "drop those that are no longer needed");
            scope.replace(List.of(), "");
            scope.isOpen = true;
        }
        takeSnapshot(kind, origin);
    }

    private void takeSnapshot(StepKind kind, Origin written) {
        if (kind == StepKind.LIMIT && previous == StepKind.SORT && pipeline.snapshots.size() > 1) {
            pipeline.snapshots.removeLast(); // The two have become one step.
        }
        int before =
                pipeline.snapshots.isEmpty() ? 0 : pipeline.snapshots.getLast().steps();
        pipeline.takeSnapshot(pipeline.steps.stream()
                .skip(before)
                .filter(step -> !(step instanceof Step.Assign))
                .map(Step::origin)
                .findFirst()
                .orElse(written));
    }

    private void drop(Node name, Scalar step) {
        boolean wasUsed = name instanceof Scalar text
                && scope.find(Scope.unquoted(text.text()))
                        .filter(context.usedFields::contains)
                        .isPresent();
        Field field = scope.resolve(context, name);
        if (!wasUsed) {
            context.usedFields.remove(field);
        }
        scope.visible.remove(field.name());
        scope.hidden.remove(field.name());
        scope.gone.put(field.name(), "it was dropped on line " + context.line(step));
    }

    private void explode(Mapping.Entry entry) {
        countLoop(entry.key());
        Expr list = pipeline.value(entry.value());
        boolean isList = list.type().is(Type.Kind.LIST);
        if (!isList && !list.type().isError()) {
            context.report(
                    Code.TYPE_MISMATCH,
                    entry.value().range(),
                    "`explode` needs a list, but this is " + ExpressionChecker.article(list.type()),
                    Coercion.hint(list.type(), Type.list(Type.STRING)));
        }
        Field element = new Field(entry.name(), isList ? list.type().elementType() : Type.ERROR, list.holdsNulls());
        pipeline.steps.add(new Step.Explode(pipeline.origin("explode", entry), element, list));
        scope.put(element);
    }

    private void countLoop(Scalar key) {
        if (++loops == Limits.LOOPS + 1) {
            context.report(
                    Code.LIMIT_EXCEEDED,
                    key.range(),
                    "a stage has more than " + Limits.LOOPS + " explode and join steps",
                    "split it into stages");
        }
    }

    private void counter(Mapping keys, Scalar step) {
        Expr condition = keys.get("when").map(pipeline::condition).orElse(Expr.Literal.TRUE);
        keys.scalar("name")
                .ifPresent(name -> pipeline.steps.add(new Step.Counter(
                        context.origin(
                                step,
                                "counter " + name.text()
                                        + keys.text("when")
                                                .map(when -> " when " + when)
                                                .orElse("")),
                        Templates.withFields(context, name, scope, "counters"),
                        condition)));
    }
}
