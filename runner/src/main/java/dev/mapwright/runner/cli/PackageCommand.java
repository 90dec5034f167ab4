package dev.mapwright.runner.cli;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.JobBuilder;
import dev.mapwright.runner.build.JobCache;
import dev.mapwright.runner.build.JobJar;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mapwright package}. */
@Command(
        description = "Builds a jar for `hadoop jar`, which needs nothing of Mapwright's installed.",
        footer = "%nExample: mapwright package specs/word-count.yaml -o word-count.jar")
final class PackageCommand extends Subcommand {
    @Parameters(paramLabel = "SPEC", description = "The spec.")
    private Path file = Path.of("");

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "JAR",
            required = true,
            description = "The jar to write.")
    private Path jar = Path.of("");

    @Override
    public Integer call() throws IOException {
        CheckedSpec spec = load(file);
        JobJar.write(spec, new JobBuilder(JobCache.ofUser()).build(spec), jar);
        err().println("Wrote " + jar + "; run it with `hadoop jar " + jar + "`");
        return 0;
    }
}
