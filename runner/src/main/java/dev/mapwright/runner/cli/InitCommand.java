package dev.mapwright.runner.cli;

import dev.mapwright.runner.init.StartingSpec;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code mapwright init}. */
@Command(
        description = "Looks at data, and prints a spec that reads it.",
        footer = "%nExample: mapwright init sales.csv > sales.yaml")
final class InitCommand extends Subcommand {
    @CommandLine.Mixin
    private DataOptions data = new DataOptions();

    @Override
    public Integer call() throws IOException {
        out().print(StartingSpec.of(data.find()));
        return 0;
    }
}
