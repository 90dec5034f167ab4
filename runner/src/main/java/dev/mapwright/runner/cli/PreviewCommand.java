package dev.mapwright.runner.cli;

import dev.mapwright.runner.preview.Preview;
import dev.mapwright.runner.submit.JobLauncher;
import dev.mapwright.runner.terminal.Terminal;
import dev.mapwright.runtime.driver.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mapwright preview}. */
@Command(
        description = "Shows a few real rows after each step, from a sample of the input. It writes nothing.",
        footer = "%nExample: mapwright preview specs/word-count.yaml --rows 10")
final class PreviewCommand extends Subcommand {
    private static final int MAX_ROWS = 1000;

    @Parameters(paramLabel = "SPEC", description = "The spec.")
    private Path file = Path.of("");

    @CommandLine.Option(names = "-p", paramLabel = "NAME=VALUE", description = "The value of one of the spec's params.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @CommandLine.Option(
            names = "--rows",
            paramLabel = "N",
            description = "How many rows to show each time; 5 by default.")
    private int rows = 5;

    @CommandLine.Mixin
    private HadoopOptions hadoop = new HadoopOptions();

    @Override
    public Integer call() throws IOException {
        if (rows < 1 || rows > MAX_ROWS) {
            throw new UsageException("--rows must be from 1 to " + MAX_ROWS);
        }
        JobLauncher launcher = new JobLauncher(hadoop.setup().embedded());
        Preview preview = Preview.run(load(file), launcher, parameters, rows);
        out().print(preview.tables());
        out().flush();
        err().print(Terminal.ERR.paint(preview.remarks()));
        return preview.wouldFail() ? MapwrightCommand.FAILED : 0;
    }
}
