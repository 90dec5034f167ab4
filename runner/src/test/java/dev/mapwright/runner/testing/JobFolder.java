package dev.mapwright.runner.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runner.build.JobCompiler;
import dev.mapwright.runner.submit.HadoopSetup;
import dev.mapwright.runner.submit.JobLauncher;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.driver.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder in which a test writes files and a spec, runs it through the real generator and Hadoop, and reads the result. */
public final class JobFolder {
    private final Path folder;
    private final Map<String, String> settings = new HashMap<>();
    private Path cluster;

    public JobFolder(Path folder) {
        this.folder = folder;
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public Path write(String name, String text) {
        try {
            Files.createDirectories(path(name).getParent());
            return Files.writeString(path(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Sets a key as {@code -D} would. */
    public JobFolder set(String key, Object value) {
        settings.put(key, value.toString());
        return this;
    }

    public JobFolder onCluster(Path configurationFolder) {
        cluster = configurationFolder;
        return this;
    }

    /** Checks a spec in which {@code DIR/} stands for this folder. */
    public CheckedSpec load(String spec) {
        return CheckedSpec.load(write("job.yaml", spec.replace("DIR/", folder + "/")));
    }

    /** Compiles with every warning as an error. */
    public static CompiledJob compile(CheckedSpec spec) {
        return JobCompiler.compile(spec.generate(), spec.jars(), "-Xlint:all,-classfile,-path", "-Werror");
    }

    public RunResult run(String spec) {
        CheckedSpec checked = load(spec);
        return run(checked, compile(checked), new Arguments(Map.of(), List.of(), true), new RunListener() {});
    }

    public RunResult run(CheckedSpec spec, CompiledJob job, Arguments arguments, RunListener listener) {
        try {
            return new JobLauncher(new HadoopSetup(cluster, cluster == null, settings))
                    .run(spec, job, arguments, listener);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Runs a spec that must succeed, and returns the lines of its output {@code out}. */
    public List<String> rows(String spec) {
        succeeded(run(spec));
        return lines("out");
    }

    public static RunResult succeeded(RunResult result) {
        if (result.failure() != null) {
            throw new AssertionError(Summary.of(result), result.failure());
        }
        return result;
    }

    /** Runs a spec that must fail, and returns what the user is told. */
    public String failure(String spec) {
        RunResult result = run(spec);
        assertThat(result.failure()).isNotNull();
        return Summary.of(result);
    }

    /** The lines of an output's files, in the order of their names. */
    public List<String> lines(String output) {
        try (Stream<Path> files = Files.walk(path(output))) {
            List<String> lines = new ArrayList<>();
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("_SUCCESS"))
                    .sorted()
                    .toList()) {
                lines.addAll(Files.readAllLines(file));
            }
            return lines;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
