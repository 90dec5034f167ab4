package dev.mapwright.runner.cli;

import dev.mapwright.runner.data.FilePrinter;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code mapwright cat}. */
@Command(
        description = "Prints an output of any format as text.",
        footer = "%nExample: mapwright cat out/word-count | head")
final class CatCommand extends Subcommand {
    @CommandLine.Mixin
    private DataOptions data = new DataOptions();

    @CommandLine.Option(
            names = "--key",
            paramLabel = "KEY",
            description = "Print only a MapFile's entries with this key.")
    private @Nullable String key;

    @Override
    public Integer call() throws IOException {
        FilePrinter printer = new FilePrinter(data.find(), out());
        if (key == null) {
            printer.printAll();
        } else if (!printer.printEntries(key)) {
            throw new JobException("there is no entry with the key " + BadRecordException.quote(key));
        }
        return 0;
    }
}
