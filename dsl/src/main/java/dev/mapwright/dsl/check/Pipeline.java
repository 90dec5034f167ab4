package dev.mapwright.dsl.check;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.BiConsumer;

/** One stage while its steps are being checked: the steps so far, and the fields that they leave. */
final class Pipeline {
    final SpecContext context;
    final Scope scope;
    final List<Step> steps = new ArrayList<>();
    final List<Stage.Snapshot> snapshots = new ArrayList<>();
    /** Whether the stage says {@code reducers: 1}, and so has accepted that one reducer does the work. */
    final boolean acceptsOneReducer;

    Pipeline(SpecContext context, Scope scope, boolean acceptsOneReducer) {
        this.context = context;
        this.scope = scope;
        this.acceptsOneReducer = acceptsOneReducer;
    }

    void takeSnapshot(Origin origin) {
        snapshots.add(new Stage.Snapshot(origin, steps.size(), scope.fields()));
    }

    Expr value(Node node) {
        return ExpressionChecker.value(context, node, scope, null);
    }

    Expr condition(Node node) {
        return ExpressionChecker.condition(context, node, scope, null);
    }

    static String written(Node node) {
        return switch (node) {
            case Scalar scalar -> scalar.text();
            case Mapping mapping ->
                mapping.entries().stream()
                        .map(entry -> entry.name() + " = " + written(entry.value()))
                        .collect(joining(", "));
            case Node.Sequence list ->
                list.items().stream().map(Pipeline::written).collect(joining(", "));
            case Node.Invalid _ -> "";
        };
    }

    Origin origin(String step, Mapping.Entry entry) {
        return context.origin(entry.key(), step + " " + entry.name() + " = " + written(entry.value()));
    }

    /** Adds the step that computes one {@code NAME: EXPRESSION}. */
    Field assign(String step, Mapping.Entry entry, Scope seen) {
        Expr value = ExpressionChecker.value(context, entry.value(), seen, null);
        Field field = context.computed(entry.key(), value);
        steps.add(new Step.Assign(origin(step, entry), field, value));
        return field;
    }

    /** The fields of a list of names and {@code NAME: EXPRESSION}s, as {@code select} and {@code by} have. */
    List<Field> choose(String step, List<Node> items) {
        SequencedMap<String, Field> chosen = new LinkedHashMap<>();
        Scope seen = scope.copy();
        BiConsumer<Field, Node> add = (field, at) -> {
            if (chosen.put(field.name(), field) != null && !field.type().isError()) {
                context.report(
                        Code.DUPLICATE_NAME,
                        at.range(),
                        "`" + field + "` is named twice",
                        "remove one, or rename it as NEW_NAME: " + field);
            }
            seen.visible.putIfAbsent(field.name(), field);
        };
        for (Node item : items) {
            if (item instanceof Mapping computed) {
                computed.entries().forEach(entry -> add.accept(assign(step, entry, seen), entry.key()));
            } else {
                add.accept(scope.resolve(context, item), item);
            }
        }
        return List.copyOf(chosen.values());
    }

    /** Keeps only these fields. If one was a mistake, a later step may name the one that was meant. */
    void keepOnly(List<Field> fields, String step, Node at) {
        boolean lostNames =
                fields.stream().anyMatch(field -> field.type().isError() && !context.computedFields.containsKey(field));
        scope.replace(fields, "the " + step + " on line " + context.line(at));
        scope.isOpen = lostNames;
    }

    void warnOfOneReducer(Node at, String cause, String alternative) {
        if (!acceptsOneReducer) {
            context.report(
                    Code.SINGLE_REDUCER,
                    at.range(),
                    cause + ", so every row goes through one reducer",
                    alternative + "; or say reducers: 1 if the data is small");
        }
    }
}
