package dev.mapwright.dsl.check;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.expression.Parser;
import dev.mapwright.dsl.expression.Syntax;
import dev.mapwright.dsl.language.AggregateFunction;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.Field;
import dev.mapwright.dsl.model.GroupCall;
import dev.mapwright.dsl.model.Ordering;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the steps that shuffle, but for joins. */
final class ShuffleChecker {
    private static final Pattern DIRECTED = Pattern.compile("(?is)(.*\\S)\\s+(asc|desc)");

    private final Pipeline pipeline;
    private final SpecContext context;
    private final Scope scope;

    ShuffleChecker(Pipeline pipeline) {
        this.pipeline = pipeline;
        context = pipeline.context;
        scope = pipeline.scope;
    }

    void group(Mapping keys, Scalar step) {
        boolean isBroken = keys.has(ShapeChecker.LOST)
                || keys.get("aggregate").filter(Node.Invalid.class::isInstance).isPresent();
        if (!keys.has("by") && !keys.has("aggregate") && !isBroken) {
            context.report(
                    Code.MISSING_KEY, step.range(), "a group needs `by`, `aggregate` or both", "add by: [FIELD]");
            isBroken = true;
        }
        List<Field> by = pipeline.choose("group by", keys.items("by"));
        context.usedFields.addAll(by);
        GroupCalls calls = new GroupCalls(scope.copy(), false);
        calls.mayBeEmpty = by.isEmpty();
        pipeline.keepOnly(by, "group", step);
        scope.isOpen |= isBroken;
        List<Step> afterwards = new ArrayList<>();
        for (Mapping.Entry entry : keys.entries("aggregate")) {
            if (scope.find(entry.name()).isPresent()) {
                context.report(
                        Code.DUPLICATE_NAME,
                        entry.key().range(),
                        "`" + entry.name() + "` is already a key of this group",
                        "give the aggregate another name");
            }
            Step.Assign assign = entry(calls, "aggregate", entry);
            if (!assign.field().read().equals(assign.value())) {
                afterwards.add(assign);
            }
        }
        if (by.isEmpty() && !isBroken) {
            warnOfOneGroup(calls.calls(), step);
        }
        String written = "group"
                + (by.isEmpty() ? "" : " by " + Pipeline.written(keys.get("by").orElseThrow()))
                + keys.get("aggregate")
                        .map(aggregates -> ": " + Pipeline.written(aggregates))
                        .orElse("");
        add(new Step.Group(context.origin(step, written), by, calls.calls(), false), by, Ordering.ascending(by));
        pipeline.steps.addAll(afterwards);
    }

    /** Checks one entry, and puts its field in scope. An entry that is just a call keeps that call's own field. */
    private Step.Assign entry(GroupCalls calls, String step, Mapping.Entry entry) {
        Origin origin = pipeline.origin(step, entry);
        calls.startEntry(origin, entry.name(), entry.value());
        int callsBefore = calls.calls().size();
        Expr value = ExpressionChecker.value(context, entry.value(), scope, calls);
        Field field = value instanceof Expr.Read(Field result)
                        && calls.calls().size() > callsBefore
                        && result.name().equals(entry.name())
                ? result
                : Field.of(entry.name(), value);
        context.computedFields.put(field, entry.key().range());
        scope.put(field);
        return new Step.Assign(origin, field, value);
    }

    private void warnOfOneGroup(List<GroupCall> calls, Scalar step) {
        if (calls.stream().anyMatch(call -> call.function() == AggregateFunction.COLLECT)) {
            if (!pipeline.acceptsOneReducer) {
                context.report(
                        Code.UNBOUNDED_COLLECT,
                        step.range(),
                        "with no `by`, `collect` puts the whole input in one list, in one task's memory",
                        "add `by`, or write the rows with `sort` or `distinct`; or say reducers: 1 if the data is small");
            }
        } else if (calls.stream().anyMatch(GroupCall::needsSortedValues)) {
            pipeline.warnOfOneReducer(
                    step,
                    "this group has no `by`, and an aggregate that needs all its values",
                    calls.stream().anyMatch(GroupCall::isDistinct)
                            ? "put a `distinct` step before the group instead"
                            : "add by: [FIELD]");
        }
    }

    void distinct(Node names, Origin origin, Scalar step) {
        boolean isAll = names instanceof Scalar word && word.text().equals("all");
        boolean wasOpen = scope.isOpen;
        List<Field> fields = isAll ? scope.fields() : pipeline.choose("distinct", names.items());
        context.usedFields.addAll(fields);
        pipeline.keepOnly(fields, "distinct", step);
        scope.isOpen |= isAll && wasOpen;
        add(new Step.Group(origin, fields, List.of(), false), fields, Ordering.ascending(fields));
    }

    void sort(Node keys, Origin origin) {
        List<Ordering> order = withTies(order(keys.items()), List.of());
        add(new Step.Sort(origin, order), List.of(), order);
    }

    /** A sort of which only the start is wanted is a top of all rows. */
    void limit(long count) {
        if (!pipeline.steps.isEmpty()
                && pipeline.steps.getLast() instanceof Step.Sort(Origin origin, List<Ordering> order)) {
            pipeline.steps.set(
                    pipeline.steps.size() - 1,
                    new Step.Top(
                            new Origin(origin.line(), origin.text() + ", limit " + count), count, List.of(), order));
        }
    }

    void top(Mapping keys, Origin origin) {
        List<Field> per = pipeline.choose("top", keys.items("per"));
        List<Ordering> order = withTies(order(keys.items("by")), per);
        add(new Step.Top(origin, keys.text("n").map(Long::parseLong).orElse(1L), per, order), per, order);
    }

    void window(Mapping keys, Scalar step) {
        List<Field> per = pipeline.choose("window", keys.items("per"));
        List<Ordering> ranked = order(keys.items("order"));
        List<Field> before = scope.fields();
        GroupCalls calls = new GroupCalls(scope, true);
        List<Step.WindowEntry> entries = new ArrayList<>();
        for (Mapping.Entry entry : keys.entries("set")) {
            int callsBefore = calls.calls().size();
            Step.Assign assign = entry(calls, "window", entry);
            entries.add(new Step.WindowEntry(
                    calls.calls().subList(callsBefore, calls.calls().size()), ranked, assign));
        }
        scope.isOpen |= keys.mapping("set").isEmpty();
        if (!keys.has("per") && !keys.has(ShapeChecker.LOST)) {
            pipeline.warnOfOneReducer(step, "this window has no `per`", "add per: [FIELD]");
        }
        boolean needsOrder = !ranked.isEmpty()
                || calls.calls().stream().anyMatch(call -> call.function().isPositional());
        List<Ordering> order = needsOrder ? withTies(ranked, per, before) : List.of();
        String written = "window"
                + Stream.of("per", "order")
                        .flatMap(key -> keys.get(key).map(value -> " " + key + " " + Pipeline.written(value)).stream())
                        .collect(joining(","));
        add(new Step.Window(context.origin(step, written), per, order, entries), per, order);
    }

    void partition(Mapping keys, Origin origin, Scalar step) {
        if (!keys.has(ShapeChecker.LOST)
                && (keys.has("by") == keys.has("to") || (keys.has("to") && !keys.has("count")))) {
            context.report(
                    keys.has("by") ? Code.CONFLICTING_KEYS : Code.MISSING_KEY,
                    step.range(),
                    "a partition needs either `by`, or `to` and `count`",
                    "write by: [FIELD] to spread rows by hash, or to: EXPRESSION with count: N to number their files");
        }
        OptionalInt count =
                keys.text("count").map(Integer::parseInt).map(OptionalInt::of).orElseGet(OptionalInt::empty);
        List<Field> by = keys.get("to")
                .map(number -> List.of(partNumber(number, count)))
                .orElseGet(() -> pipeline.choose("partition", keys.items("by")));
        List<Ordering> order = keys.has("sort") ? withTies(order(keys.items("sort")), List.of()) : List.of();
        add(new Step.Partition(origin, by, order, count, keys.has("to")), keys.has("to") ? List.of() : by, order);
    }

    private Field partNumber(Node node, OptionalInt count) {
        Expr number = pipeline.value(node);
        if (!number.type().isWhole() && !number.type().isError()) {
            context.report(
                    Code.TYPE_MISMATCH,
                    node.range(),
                    "`to` must be a whole number, but this is " + ExpressionChecker.article(number.type()),
                    "give each case a number from 0 to " + (count.orElse(1) - 1)
                            + "; to name files by a value, use the output's `route`");
        }
        return hiddenField("part", number, node, "partition to");
    }

    private Field hiddenField(String name, Expr value, Node node, String step) {
        Field field = Field.of(name, value);
        pipeline.steps.add(new Step.Assign(context.origin(node, step + " " + Pipeline.written(node)), field, value));
        return field;
    }

    private List<Ordering> order(List<Node> items) {
        return items.stream()
                .map(item ->
                        item instanceof Scalar key ? ordering(key) : new Ordering(scope.resolve(context, item), false))
                .toList();
    }

    /** A field's name as it stands, or else any expression. */
    private Ordering ordering(Scalar key) {
        Matcher directed = DIRECTED.matcher(key.text());
        boolean hasDirection = scope.find(key.text()).isEmpty() && directed.matches();
        String name = hasDirection ? directed.group(1) : key.text();
        if (scope.find(name).isPresent()) {
            return new Ordering(
                    scope.resolve(context, name, key::range),
                    hasDirection && directed.group(2).equalsIgnoreCase("desc"));
        }
        ExpressionChecker checker = new ExpressionChecker(context, key, scope, null);
        Optional<Syntax.OrderKey> parsed = checker.parse(Parser::orderKey);
        Expr value = parsed.map(syntax -> Coercion.settled(checker.check(syntax.value())))
                .orElse(Expr.Literal.ERROR);
        if (value instanceof Expr.Literal && !value.type().isError()) {
            context.report(
                    Code.INVALID_VALUE,
                    key.range(),
                    "a constant gives no order",
                    "write a name, not a number or a text; " + Suggestions.listing(scope.visible.keySet(), "fields"));
        }
        return new Ordering(
                value instanceof Expr.Read(Field field) ? field : hiddenField("order", value, key, "order by"),
                parsed.filter(Syntax.OrderKey::isDescending).isPresent());
    }

    private List<Ordering> withTies(List<Ordering> order, List<Field> groupKeys) {
        return withTies(order, groupKeys, scope.fields());
    }

    /** Ends an order with the remaining fields, which therefore count as used. */
    private List<Ordering> withTies(List<Ordering> order, List<Field> groupKeys, List<Field> fields) {
        Set<Field> seen = new HashSet<>(groupKeys);
        context.usedFields.addAll(fields);
        return Stream.concat(order.stream(), Ordering.ascending(fields).stream())
                .filter(key -> seen.add(key.field()))
                .toList();
    }

    private void add(Step.Shuffle step, List<Field> groupKeys, List<Ordering> order) {
        pipeline.steps.add(step);
        scope.hashedBy = groupKeys;
        scope.sortedBy = Stream.concat(Ordering.ascending(groupKeys).stream(), order.stream())
                .findFirst()
                .filter(key -> !key.isDescending())
                .map(Ordering::field)
                .orElse(null);
    }
}
