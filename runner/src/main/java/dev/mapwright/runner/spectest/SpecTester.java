package dev.mapwright.runner.spectest;

import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runner.submit.JobLauncher;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.driver.Summary;
import dev.mapwright.runtime.driver.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileUtil;

/** Runs the tests of one compiled spec. */
public final class SpecTester {
    private final CheckedSpec spec;
    private final CompiledJob job;

    public SpecTester(CheckedSpec spec, CompiledJob job) {
        this.spec = spec;
        this.job = job;
    }

    /** Runs a test plainly and then, if that passes, spread over several tasks. */
    public TestResult run(SpecTest test) throws IOException {
        long start = System.nanoTime();
        List<String> failure = runOnce(test, false);
        if (failure.isEmpty()) {
            failure = runOnce(test, true);
            if (!failure.isEmpty()) {
                failure.addFirst("it passes plainly, but not with tiny splits and three reducers:");
            }
        }
        return new TestResult(test.line(), test.name(), failure, Duration.ofNanos(System.nanoTime() - start));
    }

    private List<String> runOnce(SpecTest test, boolean isSpread) throws IOException {
        Path folder = Files.createTempDirectory("mapwright-test-");
        try {
            Sandbox sandbox = new Sandbox(spec, test, folder, isSpread);
            RunResult result = new JobLauncher(sandbox.hadoop())
                    .run(spec, job, new Arguments(parameters(test), List.of(), false), sandbox);
            return judge(test, result, sandbox, isSpread).stream()
                    .map(line -> line.replace(folder + "/", ""))
                    .collect(Collectors.toCollection(ArrayList::new));
        } catch (UsageException wrong) {
            return new ArrayList<>(List.of("the job did not start: " + wrong.getMessage()));
        } finally {
            FileUtil.fullyDelete(folder.toFile());
        }
    }

    /** The checker has made sure that a parameter with no value is only in paths and queries, which are not used. */
    private Map<String, String> parameters(SpecTest test) {
        Map<String, String> values = new HashMap<>(test.parameters());
        for (Spec.Parameter parameter : spec.spec().parameters()) {
            if (parameter.defaultValue() == null) {
                values.putIfAbsent(
                        parameter.name(),
                        switch (parameter.type().kind()) {
                            case BOOL -> "false";
                            case DATE, TIMESTAMP -> "1970-01-01";
                            case LIST -> "[]";
                            default -> "00";
                        });
            }
        }
        return values;
    }

    private static List<String> judge(SpecTest test, RunResult result, Sandbox sandbox, boolean isSpread)
            throws IOException {
        List<String> problems = new ArrayList<>();
        String error = test.error();
        if (result.failure() != null) {
            String message = Summary.of(result);
            // Of tasks that run at once, any may be the first to meet a bad record.
            if (error == null || !(isSpread || message.contains(error))) {
                problems.add(error == null ? "the job failed:" : "the job failed, but not with \"" + error + "\":");
                problems.addAll(message.lines().toList());
            }
            return problems;
        }
        if (error != null) {
            problems.add("the job succeeded, but should have failed with \"" + error + "\"");
            return problems;
        }
        if (result.totals().bad() != test.badRecords()) {
            problems.add("bad records: expected " + test.badRecords() + ", got "
                    + result.totals().bad());
            result.totals()
                    .examples()
                    .forEach(
                            example -> problems.addAll(example.indent(2).lines().toList()));
        }
        for (SpecTest.Expected expected : test.expected()) {
            problems.addAll(compare(expected, sandbox.written(expected.output().name(), result)));
        }
        return problems;
    }

    private static List<String> compare(SpecTest.Expected expected, Sandbox.Written written) {
        boolean isByRoute = !expected.rows().containsKey(SpecTest.Expected.ANY_ROUTE);
        Map<String, List<TypedRow>> actual = isByRoute
                ? written.byRoute()
                : Map.of(
                        SpecTest.Expected.ANY_ROUTE,
                        written.byRoute().values().stream()
                                .flatMap(List::stream)
                                .toList());
        Set<String> routes = new LinkedHashSet<>(expected.rows().keySet());
        routes.addAll(actual.keySet());
        List<String> problems = new ArrayList<>();
        for (String route : routes) {
            List<TypedRow> wanted = expected.rows().getOrDefault(route, List.of()).stream()
                    .map(row -> TypedRow.of(written.schema(), RowFiles.encode(written.schema(), row)))
                    .toList();
            problems.addAll(RowDifference.describe(
                    isByRoute ? "route " + route : expected.output().name(),
                    wanted,
                    actual.getOrDefault(route, List.of()),
                    expected.isOrdered()));
        }
        return problems;
    }
}
