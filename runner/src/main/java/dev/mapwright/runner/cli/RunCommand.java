package dev.mapwright.runner.cli;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.JobBuilder;
import dev.mapwright.runner.build.JobCache;
import dev.mapwright.runner.log.HadoopLog;
import dev.mapwright.runner.submit.JobLauncher;
import dev.mapwright.runner.submit.Progress;
import dev.mapwright.runner.submit.RunReport;
import dev.mapwright.runner.terminal.Terminal;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.driver.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mapwright run}. */
@Command(
        description = "Generates and compiles a spec's job, and runs it on embedded Hadoop or on a cluster.",
        footer = "%nExample: mapwright run specs/word-count.yaml books/ out/words --overwrite")
final class RunCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SPEC", description = "The spec.")
    private Path file = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "IN... OUT",
            hideParamSyntax = true,
            description = "Paths that replace those of the spec's input and output.")
    private List<String> paths = new ArrayList<>();

    @CommandLine.Option(names = "-p", paramLabel = "NAME=VALUE", description = "The value of one of the spec's params.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @CommandLine.Option(names = "--overwrite", description = "Replace outputs that an earlier job wrote.")
    private boolean overwrite;

    @CommandLine.Mixin
    private HadoopOptions hadoop = new HadoopOptions();

    @CommandLine.Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write the run's status, counts and counters as JSON.")
    private @Nullable Path report;

    @CommandLine.Option(names = "--verbose", description = "Show Hadoop's log, and a stack trace with a failure.")
    private boolean isVerbose;

    @Override
    public Integer call() throws IOException {
        Arguments arguments = new Arguments(parameters, paths, overwrite);
        HadoopLog.showOn(isVerbose ? err() : null);
        JobLauncher launcher = new JobLauncher(hadoop.setup());
        // Until the run is over the report says that it failed, so an earlier one cannot pass for it.
        writeReport(RunResult.notStarted());
        CheckedSpec spec = load(file);
        RunResult result;
        try (Progress progress = new Progress(err(), Terminal.ERR.isInteractive() && !isVerbose)) {
            result = launcher.run(spec, new JobBuilder(JobCache.ofUser()).build(spec), arguments, progress);
        }
        err().print(Terminal.ERR.paint(Summary.of(result)));
        if (isVerbose && result.failure() != null) {
            result.failure().printStackTrace(err());
        }
        writeReport(result);
        return result.failure() == null ? 0 : MapwrightCommand.FAILED;
    }

    private void writeReport(RunResult result) throws IOException {
        if (report != null) {
            RunReport.write(result, report);
        }
    }
}
