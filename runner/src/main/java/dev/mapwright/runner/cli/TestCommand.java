package dev.mapwright.runner.cli;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.InvalidSpecException;
import dev.mapwright.runner.build.JobBuilder;
import dev.mapwright.runner.build.JobCache;
import dev.mapwright.runner.log.HadoopLog;
import dev.mapwright.runner.spectest.JUnitReport;
import dev.mapwright.runner.spectest.SpecTester;
import dev.mapwright.runner.spectest.TestResult;
import dev.mapwright.runner.validate.SpecFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mapwright test}. */
@Command(
        description = "Runs the tests inside specs, on embedded Hadoop and without their real inputs or outputs.",
        footer = "%nExample: mapwright test specs --junit report.xml")
final class TestCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Specs, or folders to search for *.yaml and *.yml.")
    private List<Path> paths = List.of();

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
    private @Nullable Path report;

    @Option(names = "--verbose", description = "Show Hadoop's log.")
    private boolean isVerbose;

    private final Map<String, List<TestResult>> results = new LinkedHashMap<>();
    private int untested;

    @Override
    public Integer call() throws IOException {
        HadoopLog.showOn(isVerbose ? err() : null);
        // An earlier report must not pass for that of a run that does not finish.
        writeReport();
        SpecFiles files = SpecFiles.in(paths);
        files.emptyFolders().forEach(empty -> addErrors(empty.source().name(), List.of(empty)));
        for (Path file : files.specs()) {
            try {
                test(file);
            } catch (InvalidSpecException invalid) {
                addErrors(file.toString(), invalid.diagnostics());
            }
        }
        writeReport();
        List<TestResult> all = results.values().stream().flatMap(List::stream).toList();
        long failed = all.stream().filter(result -> !result.hasPassed()).count();
        err().println((all.size() - failed) + " passed, " + failed + " failed"
                + (untested == 0 ? "" : "; " + untested + (untested == 1 ? " spec has" : " specs have") + " no tests"));
        return failed == 0 ? 0 : MapwrightCommand.FAILED;
    }

    private void test(Path file) throws IOException {
        CheckedSpec spec = load(file);
        if (spec.spec().tests().isEmpty()) {
            untested++;
            out().println(file + ": no tests");
            return;
        }
        SpecTester tester = new SpecTester(spec, new JobBuilder(JobCache.ofUser()).build(spec));
        for (SpecTest test : spec.spec().tests()) {
            TestResult result = tester.run(test);
            results.computeIfAbsent(file.toString(), _ -> new ArrayList<>()).add(result);
            out().print(result.render(file.toString()));
            out().flush();
        }
    }

    /** A spec that cannot run counts as one failed test. */
    private void addErrors(String file, List<Diagnostic> diagnostics) {
        String text = diagnostics.stream().map(Diagnostic::render).collect(joining());
        out().print(text);
        out().flush();
        results.put(
                file, List.of(new TestResult(1, "has no errors", text.lines().toList(), Duration.ZERO)));
    }

    private void writeReport() throws IOException {
        if (report != null) {
            JUnitReport.write(results, report);
        }
    }
}
