package dev.mapwright.runner.cli;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mapwright validate}. */
@Command(description = "Checks specs, without reading data or running your code.")
final class ValidateCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Specs.")
    private List<Path> paths = List.of();

    @Override
    public Integer call() {
        SpecLoader loader = new SpecLoader(new RuntimeCatalog());
        List<Diagnostic> found = paths.stream()
                .flatMap(path -> loader.load(path).diagnostics().stream())
                .toList();
        found.forEach(diagnostic -> out().print(diagnostic.render()));
        return found.stream().anyMatch(Diagnostic::isError) ? MapwrightCommand.FAILED : 0;
    }
}
