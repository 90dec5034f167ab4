package dev.mapwright.dsl.check;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Suggestions;
import dev.mapwright.dsl.model.Expr;
import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.dsl.model.Target;
import dev.mapwright.dsl.model.Type;
import dev.mapwright.dsl.yaml.Mapping;
import dev.mapwright.dsl.yaml.Node;
import dev.mapwright.dsl.yaml.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;

/** Checks a test's {@code expect}: which output or route each list of rows is about, and the rows. */
final class ExpectChecker {
    private record Written(Target target, boolean isTopLevel, boolean isSorted, TestRows rows) {}

    private final SpecContext context;
    private final SequencedMap<String, Written> outputs = new LinkedHashMap<>();
    private final List<Written> routed;
    /** The outputs that rows with no name could be about. */
    private final List<Written> main;

    ExpectChecker(SpecContext context, List<Stage> stages) {
        this.context = context;
        for (Stage stage : stages) {
            // A sort with a limit is a Top, so only its origin tells.
            boolean isSorted = stage.steps().reversed().stream()
                    .filter(Step::isShuffle)
                    .limit(1)
                    .anyMatch(last -> last.origin().text().startsWith("sort"));
            for (Target target : stage.targets()) {
                outputs.put(
                        target.name(),
                        new Written(target, stage.isTopLevel(), isSorted, TestRows.expected(context, target.fields())));
            }
        }
        routed = outputs.values().stream()
                .filter(output -> !output.target().routes().isEmpty())
                .toList();
        main = outputs.values().stream()
                .filter(output -> output.isTopLevel() || outputs.size() == 1)
                .toList();
    }

    List<SpecTest.Expected> check(Mapping.Entry expect) {
        if (!(expect.value() instanceof Mapping named)) {
            if (main.size() == 1) {
                return List.of(whole(main.getFirst(), expect.value()));
            }
            reportUnknown(expect.key(), "the spec has several outputs, so `expect` needs their names");
            return List.of();
        }
        if (named.entries().isEmpty()) {
            context.report(Code.INVALID_VALUE, named.range(), "`expect` is empty", "write [] to expect no rows");
        }
        List<SpecTest.Expected> expected = new ArrayList<>();
        List<Mapping.Entry> routes = new ArrayList<>();
        for (Mapping.Entry entry : named.entries()) {
            Written output = outputs.get(entry.name());
            if (output != null && !(routed.size() == 1 && outputs.size() == 1 && isFixedRoute(output, entry.name()))) {
                expected.add(
                        entry.value() instanceof Mapping inner
                                        && !output.target().routes().isEmpty()
                                ? byRoute(output, inner.entries())
                                : whole(output, entry.value()));
            } else if (routed.size() == 1) {
                routes.add(entry);
            } else {
                reportUnknown(entry.key(), "there is no output `" + entry.name() + "`");
            }
        }
        if (!routes.isEmpty()) {
            expected.add(byRoute(routed.getFirst(), routes));
        }
        return List.copyOf(expected);
    }

    private void reportUnknown(Scalar key, String message) {
        context.diagnostics.report(
                Code.UNKNOWN_KEY,
                key.range(),
                message,
                () -> outputs.size() == 1
                        ? "write `expect` as a list of rows, each after `- `"
                        : Suggestions.hint(key.text(), outputs.keySet(), "outputs"));
    }

    private static SpecTest.Expected whole(Written output, Node rows) {
        return new SpecTest.Expected(
                output.target(),
                output.isSorted() && output.target().routes().isEmpty(),
                Map.of(SpecTest.Expected.ANY_ROUTE, output.rows().check(rows)));
    }

    private SpecTest.Expected byRoute(Written output, List<Mapping.Entry> routes) {
        Map<String, List<Map<String, String>>> rows = new LinkedHashMap<>();
        for (Mapping.Entry route : routes) {
            if (output.target().routes().stream().anyMatch(rule -> couldGive(rule, route.name()))) {
                rows.put(route.name(), output.rows().check(route.value()));
            } else {
                context.diagnostics.report(
                        Code.UNKNOWN_KEY,
                        route.key().range(),
                        "there is no output or route `" + route.name() + "`",
                        () -> Suggestions.hint(
                                route.name(),
                                Stream.concat(
                                                outputs.keySet().stream(),
                                                output.target().routes().stream()
                                                        .map(ExpectChecker::pattern))
                                        .toList(),
                                "outputs and routes"));
            }
        }
        return new SpecTest.Expected(output.target(), output.isSorted(), rows);
    }

    private static boolean isFixedRoute(Written output, String name) {
        return output.target().routes().stream().map(ExpectChecker::pattern).anyMatch(name::equals);
    }

    /** What lies between a rule's first and last value depends on the data. */
    private static boolean couldGive(Target.Route rule, String route) {
        String first = literal(rule.path().getFirst()).orElse("");
        String last = literal(rule.path().getLast()).orElse("");
        return (rule.path().size() == 1 && !first.isEmpty())
                ? route.equals(first)
                : (route.length() > first.length() + last.length() && route.startsWith(first) && route.endsWith(last));
    }

    private static String pattern(Target.Route rule) {
        return rule.path().stream().map(part -> literal(part).orElse("*")).collect(joining());
    }

    private static Optional<String> literal(Expr part) {
        return part instanceof Expr.Literal(Type _, String value) ? Optional.of(value) : Optional.empty();
    }
}
