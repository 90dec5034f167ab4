package dev.mapwright.runner.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code mapwright completion}. */
@Command(
        description = "Prints a script that makes bash or zsh complete commands and options.",
        footer = "%nExample: source <(mapwright completion)")
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash("mapwright", MapwrightCommand.withCommands(_ -> true)));
        return 0;
    }
}
