package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.StageRows;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks a join, and works out the fields that it gives. */
final class JoinChecker {
    private final Pipeline pipeline;
    private final SpecContext context;
    private final Scope scope;
    private final StageDirectory stages;

    JoinChecker(Pipeline pipeline, StageDirectory stages) {
        this.pipeline = pipeline;
        this.context = pipeline.context;
        this.scope = pipeline.scope;
        this.stages = stages;
    }

    /** A key's two fields: one of the rows so far, and one of the other stage. */
    private record Pair(Field left, Field right, Type common) {}

    void check(Mapping keys, Scalar step, boolean isInMemory) {
        Optional<StageDirectory.Offer> found = keys.scalar("with").flatMap(stages::find);
        if (found.isEmpty()
                || keys.has(ShapeChecker.LOST)
                || keys.get("type").filter(Node.Invalid.class::isInstance).isPresent()) {
            scope.isOpen = true;
            return;
        }
        StageDirectory.Offer offer = found.get();
        Step.JoinType type =
                Step.JoinType.valueOf(keys.text("type").orElse("inner").toUpperCase(Locale.ROOT));
        boolean isSound = checkType(keys, step, type, isInMemory);
        List<Pair> pairs = pairs(keys, offer.scope());
        boolean mayLackLeft = type == Step.JoinType.RIGHT || type == Step.JoinType.FULL;
        boolean mayLackRight = type == Step.JoinType.LEFT || type == Step.JoinType.FULL;

        SequencedMap<Field, Field> right = new LinkedHashMap<>();
        List<Step.JoinKey> joinKeys = new ArrayList<>();
        Map<Field, Field> filledKeys = new HashMap<>();
        for (Pair pair : pairs) {
            Field key = Field.of(pair.right().name(), pair.right().read());
            right.put(key, pair.right());
            boolean isNullable =
                    ((mayLackRight || type == Step.JoinType.ANTI) && pair.left().isNullable())
                            || (mayLackLeft && key.isNullable());
            Field shared = new Field(pair.left().name(), pair.common(), isNullable);
            joinKeys.add(new Step.JoinKey(
                    Coercion.to(pair.left().read(), pair.common()), Coercion.to(key.read(), pair.common()), shared));
            if (mayLackLeft || pair.left().type().equals(pair.common())) {
                filledKeys.putIfAbsent(pair.left(), shared);
            }
        }
        SequencedMap<Field, Field> left = isInMemory ? new LinkedHashMap<>() : renewLeft(filledKeys, mayLackLeft);
        if (type != Step.JoinType.SEMI && type != Step.JoinType.ANTI) {
            Set<Field> rightKeys = pairs.stream().map(Pair::right).collect(Collectors.toSet());
            addRight(
                    keys,
                    offer.scope().fields().stream()
                            .filter(field -> !rightKeys.contains(field))
                            .toList(),
                    mayLackRight,
                    right,
                    isSound
                            && pairs.stream()
                                    .noneMatch(pair -> pair.right().type().isError()));
        }
        scope.isOpen |= offer.scope().isOpen;
        if (!isInMemory) {
            scope.hashedBy = joinKeys.stream().map(Step.JoinKey::shared).toList();
            scope.sortedBy = scope.hashedBy.stream().findFirst().orElse(null);
        }
        Origin origin = context.origin(
                step,
                type.name().toLowerCase(Locale.ROOT) + " join with "
                        + keys.text("with").orElseThrow()
                        + keys.get("on")
                                .map(on -> " on " + Pipeline.written(on))
                                .orElse(""));
        pipeline.steps.add(new Step.Join(
                origin,
                left,
                new StageRows(origin, offer.stage(), offer.isPreviousRound(), right),
                type,
                joinKeys,
                isInMemory));
    }

    private boolean checkType(Mapping keys, Scalar step, Step.JoinType type, boolean isInMemory) {
        boolean isCross = type == Step.JoinType.CROSS;
        if (isCross == keys.has("on")) {
            context.report(
                    isCross ? Code.CONFLICTING_KEYS : Code.MISSING_KEY,
                    isCross ? keys.keyRange("on") : step.range(),
                    isCross ? "a cross join has no `on`" : "a join needs `on`",
                    "name the key fields with on: [FIELD], or pair every row with every row with type: cross");
            return false;
        }
        if (isInMemory && (type == Step.JoinType.RIGHT || type == Step.JoinType.FULL)) {
            context.report(
                    Code.MISPLACED_STEP,
                    keys.get("type").orElseThrow().range(),
                    "no mapper can know which rows of the other side match nothing",
                    "move this join to `reduce`, where both sides are shuffled");
        } else if (isCross && !isInMemory) {
            pipeline.warnOfOneReducer(
                    step, "a cross join in `reduce` has no key", "join in `map` if the other side fits in memory");
        }
        return true;
    }

    private List<Pair> pairs(Mapping keys, Scope other) {
        List<Pair> pairs = new ArrayList<>();
        for (Node item : keys.items("on")) {
            if (item instanceof Mapping named) {
                named.entries().forEach(entry -> pairs.add(pair(entry.key(), entry.value(), other)));
            } else {
                pairs.add(pair(item, item, other));
            }
        }
        return pairs;
    }

    private Pair pair(Node leftName, Node rightName, Scope other) {
        Field left = scope.resolve(context, leftName);
        Field right = new Field(Pipeline.written(rightName), Type.ERROR, false);
        Optional<Field> offered = other.find(Scope.unquoted(right.name()));
        if (offered.isEmpty() && !other.isOpen && rightName instanceof Scalar) {
            context.report(
                    Code.UNKNOWN_FIELD,
                    rightName.range(),
                    "the other side has no field `" + right + "`",
                    Suggestions.hint(right.name(), other.visible.keySet(), "other side's fields")
                            + "\nkeys of different names are written on: {LEFT: RIGHT}");
        }
        right = offered.orElse(right);
        Optional<Type> common = left.type().common(right.type());
        if (common.isEmpty()) {
            context.report(
                    Code.TYPE_MISMATCH,
                    leftName.range(),
                    "`" + left + "` is " + ExpressionChecker.article(left.type()) + " here, but the other side's `"
                            + right + "` is " + ExpressionChecker.article(right.type()),
                    "declare both with one type, or cast one in a `set` before the join");
        }
        return new Pair(left, right, common.orElse(Type.ERROR));
    }

    /** Replaces the scope's fields by those that they are after the shuffle, and says which each was before. */
    private SequencedMap<Field, Field> renewLeft(Map<Field, Field> filledKeys, boolean mayLackLeft) {
        SequencedMap<Field, Field> carried = new LinkedHashMap<>();
        for (Map<String, Field> named : List.of(scope.visible, scope.hidden)) {
            named.replaceAll((name, before) -> {
                Field key = filledKeys.get(before);
                Field after = key != null
                        ? key
                        : mayLackLeft ? new Field(name, before.type(), true, before.holdsNulls()) : before;
                if (key == null) {
                    carried.put(after, before);
                }
                if (mayLackLeft) {
                    context.usedFields.add(before);
                }
                return after;
            });
        }
        return carried;
    }

    private void addRight(
            Mapping keys, List<Field> offered, boolean isNullable, Map<Field, Field> right, boolean reportsClashes) {
        String prefix = keys.text("prefix").orElse("");
        List<String> clashes = new ArrayList<>();
        for (Field theirs : offered) {
            Field ours = new Field(
                    prefix + theirs.name(), theirs.type(), isNullable || theirs.isNullable(), theirs.holdsNulls());
            if (scope.visible.containsKey(ours.name())) {
                clashes.add("`" + ours + "`");
            } else {
                scope.put(ours);
                right.put(ours, theirs);
            }
        }
        scope.isOpen |= !clashes.isEmpty();
        if (!clashes.isEmpty() && reportsClashes) {
            context.report(
                    Code.DUPLICATE_NAME,
                    keys.keyRange(prefix.isEmpty() ? "with" : "prefix"),
                    "both sides of this join have " + String.join(", ", clashes),
                    "add a `prefix` for the other side's fields, such as prefix: "
                            + keys.text("with").orElseThrow() + "_");
        }
    }
}
