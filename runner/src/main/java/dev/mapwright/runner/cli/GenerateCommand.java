package dev.mapwright.runner.cli;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.codegen.project.MavenProject;
import dev.mapwright.codegen.project.ProjectFolder;
import dev.mapwright.runner.build.CheckedSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mapwright generate}. */
@Command(
        description = "Writes a spec's job as a Maven project of readable Java.",
        footer = "%nExample: mapwright generate specs/word-count.yaml -o word-count")
final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "SPEC", description = "The spec.")
    private Path file = Path.of("");

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The project's folder.")
    private Path folder = Path.of("");

    @CommandLine.Option(
            names = "--check",
            description = "Write nothing, and fail if the folder differs from what would be written.")
    private boolean isCheck;

    @Override
    public Integer call() throws IOException {
        CheckedSpec spec = load(file);
        JobSources sources = spec.generate();
        Path root = folder.toAbsolutePath().normalize();
        List<String> jars = spec.jars().stream()
                .map(jar -> root.relativize(jar.toAbsolutePath().normalize()).toString())
                .toList();
        ProjectFolder project = new ProjectFolder(folder, MavenProject.files(sources, jars));
        if (!isCheck) {
            project.write();
            sources.files()
                    .keySet()
                    .forEach(path ->
                            out().println(folder.resolve("src/main/java").resolve(path)));
            err().println("Wrote a Maven project to " + folder + "; `mvn package` there builds its jar");
            return 0;
        }
        List<String> differences = project.differences();
        differences.forEach(difference -> out().println(folder + "/" + difference));
        err().println(
                        differences.isEmpty()
                                ? folder + " is up to date"
                                : "error: " + folder + " is out of date; run this command without --check");
        return differences.isEmpty() ? 0 : MapwrightCommand.FAILED;
    }
}
