package dev.mapwright.runner.cli;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.terminal.Terminal;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What every command has: somewhere to print, and a way to load a spec. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec command;

    final PrintWriter out() {
        return requireNonNull(command).commandLine().getOut();
    }

    final PrintWriter err() {
        return requireNonNull(command).commandLine().getErr();
    }

    /** Checks a spec and prints its warnings, or throws {@link InvalidSpecException}. */
    final CheckedSpec load(Path file) {
        CheckedSpec spec = CheckedSpec.load(file);
        spec.warnings().forEach(warning -> err().print(Terminal.ERR.paint(warning.render())));
        err().flush();
        return spec;
    }
}
