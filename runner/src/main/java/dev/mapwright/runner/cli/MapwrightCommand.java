package dev.mapwright.runner.cli;

import dev.mapwright.runner.build.InvalidSpecException;
import dev.mapwright.runner.terminal.Terminal;
import dev.mapwright.runtime.driver.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The top of the command line. */
@Command(
        name = "mapwright",
        description = "Checks MapReduce jobs written in YAML, generates their Java, and runs them on Hadoop.",
        mixinStandardHelpOptions = true,
        versionProvider = MapwrightCommand.Version.class,
        scope = CommandLine.ScopeType.INHERIT)
public final class MapwrightCommand {
    static final int FAILED = 1;

    private MapwrightCommand() {}

    /** Runs one command, and returns its exit status. */
    public static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        // Reading a command's annotations takes a while, so the others are left out when one is named.
        boolean isNamed = arguments.length > 0 && commands().containsKey(arguments[0]);
        CommandLine commandLine = withCommands(name -> !isNamed || name.equals(arguments[0]));
        boolean isVerbose = List.of(arguments).contains("--verbose");
        int status = commandLine
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, failed, _) -> report(failure, failed, isVerbose))
                .execute(arguments);
        out.flush();
        err.flush();
        return status;
    }

    static CommandLine withCommands(Predicate<String> isWanted) {
        CommandLine commandLine = new CommandLine(new MapwrightCommand());
        commands().forEach((name, command) -> {
            if (isWanted.test(name)) {
                commandLine.addSubcommand(name, command.get());
            }
        });
        return commandLine;
    }

    private static SequencedMap<String, Supplier<Object>> commands() {
        SequencedMap<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("init", InitCommand::new);
        commands.put("preview", PreviewCommand::new);
        commands.put("run", RunCommand::new);
        commands.put("cat", CatCommand::new);
        commands.put("validate", ValidateCommand::new);
        commands.put("test", TestCommand::new);
        commands.put("generate", GenerateCommand::new);
        commands.put("package", PackageCommand::new);
        commands.put("explain", ExplainCommand::new);
        commands.put("schema", SchemaCommand::new);
        commands.put("completion", CompletionCommand::new);
        return commands;
    }

    private static int report(Exception failure, CommandLine command, boolean isVerbose) {
        PrintWriter err = command.getErr();
        switch (failure) {
            case InvalidSpecException invalid ->
                invalid.diagnostics().forEach(diagnostic -> err.print(Terminal.ERR.paint(diagnostic.render())));
            case UsageException wrong -> {
                err.println("error: " + wrong.getMessage());
                return CommandLine.ExitCode.USAGE;
            }
            case AccessDeniedException denied -> err.println("error: " + denied.getFile() + ": permission denied");
            case NoSuchFileException missing -> err.println("error: " + missing.getFile() + ": no such file or folder");
            case FileAlreadyExistsException taken ->
                err.println("error: " + taken.getFile() + ": a file is in the way");
            case IOException _ -> err.println("error: " + failure.getMessage());
            default -> err.println("error: this is a fault in Mapwright, or in a library that it uses: " + failure);
        }
        if (isVerbose) {
            failure.printStackTrace(err);
        }
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "mapwright " + MapwrightCommand.class.getPackage().getImplementationVersion()
            };
        }
    }
}
