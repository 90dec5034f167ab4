package dev.mapwright.runner.cli;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.runner.terminal.Terminal;
import dev.mapwright.runner.validate.ReportFormat;
import dev.mapwright.runner.validate.SpecFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mapwright validate}. */
@Command(
        description = "Checks specs, without reading data or running your code.",
        footer = "%nExample: mapwright validate specs --strict --format github")
final class ValidateCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Specs, or folders to search for *.yaml and *.yml.")
    private List<Path> paths = List.of();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, github or sarif.")
    private ReportFormat format = ReportFormat.TEXT;

    @Option(names = "--strict", description = "Fail on warnings too.")
    private boolean isStrict;

    @Override
    public Integer call() throws IOException {
        SpecFiles files = SpecFiles.in(paths);
        SpecLoader loader = new SpecLoader(new RuntimeCatalog());
        List<Diagnostic> found = new ArrayList<>(files.emptyFolders());
        int unfinished = 0;
        for (Path spec : files.specs()) {
            List<Diagnostic> own = loader.load(spec).diagnostics();
            found.addAll(own);
            unfinished += own.size() >= Diagnostics.MAX_FINDINGS ? 1 : 0;
        }
        out().print(format == ReportFormat.TEXT ? Terminal.OUT.paint(format.write(found)) : format.write(found));
        out().flush();

        long errors = found.stream().filter(Diagnostic::isError).count();
        err().println("Checked " + counted(files.specs().size(), "spec") + ": " + counted(errors, "error") + ", "
                + counted(found.size() - errors, "warning")
                + (unfinished > 0 ? " (only a spec's first " + Diagnostics.MAX_FINDINGS + " are shown)" : ""));
        return errors > 0 || (isStrict && !found.isEmpty()) ? MapwrightCommand.FAILED : 0;
    }

    private static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
