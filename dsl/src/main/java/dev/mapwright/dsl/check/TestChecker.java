package dev.mapwright.dsl.check;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.yaml.Mapping;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a spec's {@code tests} against its stages, which must have no errors. */
final class TestChecker {
    private final SpecContext context;
    private final Spec.BadRecords badRecords;
    private final GivenChecker given;
    private final ExpectChecker expect;
    /** A parameter that is used only in paths and queries means nothing to a test. */
    private final List<String> requiredParameters;

    private final Set<String> names = new HashSet<>();

    private TestChecker(SpecContext context, List<Stage> stages, Spec.BadRecords badRecords) {
        this.context = context;
        this.badRecords = badRecords;
        given = new GivenChecker(context, stages);
        expect = new ExpectChecker(context, stages);
        requiredParameters = context.parameters.values().stream()
                .filter(parameter -> parameter.defaultValue() == null)
                .map(Spec.Parameter::name)
                .filter(context.parametersInExpressions::contains)
                .toList();
    }

    static List<SpecTest> check(SpecContext context, Mapping spec, List<Stage> stages, Spec.BadRecords badRecords) {
        if (!spec.has("tests") || context.diagnostics.hasErrors()) {
            return List.of();
        }
        TestChecker checker = new TestChecker(context, stages, badRecords);
        return spec.items("tests").stream()
                .takeWhile(_ -> !context.diagnostics.isFull())
                .map(test -> checker.test((Mapping) test))
                .toList();
    }

    private SpecTest test(Mapping test) {
        String name = test.text("name").orElse("the test on line " + context.line(test));
        if (test.has("name") && !names.add(name)) {
            context.report(
                    Code.DUPLICATE_NAME,
                    test.get("name").orElseThrow().range(),
                    "another test has this name",
                    "say what is special about each");
        }
        long bad = test.text("expect_bad").map(Long::parseLong).orElse(0L);
        checkOutcome(test, bad);
        return new SpecTest(
                context.line(test),
                name,
                parameters(test),
                given.check(
                        test,
                        test.entries().isEmpty()
                                ? test.range()
                                : test.entries().getFirst().key().range()),
                test.entry("expect").map(expect::check).orElse(List.of()),
                bad,
                test.text("expect_error").orElse(null));
    }

    private void checkOutcome(Mapping test, long bad) {
        boolean expectsSuccess = test.has("expect") || test.has("expect_bad");
        if (!expectsSuccess && !test.has("expect_error")) {
            context.report(
                    Code.MISSING_KEY,
                    test.range(),
                    "this test expects nothing",
                    "add `expect`, `expect_bad` or `expect_error`");
        } else if (expectsSuccess && test.has("expect_error")) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    test.keyRange("expect_error"),
                    "a job that fails leaves no rows and no count of bad records",
                    "remove either this, or `expect` and `expect_bad`");
        } else if (bad > 0 && !badRecords.areSkipped()) {
            context.report(
                    Code.CONFLICTING_KEYS,
                    test.keyRange("expect_bad"),
                    "this spec skips no bad records: the first one fails the job",
                    "use `expect_error`, or add bad_records: {action: skip, max: 100}");
        }
    }

    private Map<String, String> parameters(Mapping test) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Mapping.Entry entry : test.entries("params")) {
            context.parameter(entry.name(), entry.key()::range).ifPresent(parameter -> {
                if (TestRows.isNull(entry.value())) {
                    context.report(
                            Code.TYPE_MISMATCH,
                            entry.key().range(),
                            "a parameter cannot be null",
                            "give it a value; to mean text, put it in double quotes");
                }
                values.put(
                        entry.name(),
                        TestRows.isNull(entry.value())
                                ? ""
                                : TestRows.text(context, entry.name(), parameter.type(), entry.value()));
            });
        }
        if (values.size() == test.entries("params").size()) {
            requiredParameters.stream()
                    .filter(name -> !values.containsKey(name))
                    .findFirst()
                    .ifPresent(name -> context.report(
                            Code.MISSING_KEY,
                            test.keyRange("params"),
                            "this test needs the parameter `" + name + "`, which has no default",
                            "add params: {" + name + ": VALUE} to the test"));
        }
        return values;
    }
}
