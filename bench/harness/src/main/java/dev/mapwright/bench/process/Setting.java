package dev.mapwright.bench.process;

import dev.mapwright.bench.data.DataFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What all engines are given.
 *
 * @param heap a size such as {@code 256m}, or empty for each engine's default
 * @param cluster a cluster's configuration files, or null to run on this machine alone
 */
public record Setting(
        DataFolder data, String heap, @Nullable Path cluster) {
    /** The {@code bench} folder. */
    public static final Path HOME =
            Path.of(System.getProperty("bench.home", "bench")).toAbsolutePath();

    public List<String> heapOptions() {
        return heap.isEmpty() ? List.of() : List.of("-Xmx" + heap);
    }

    /** A cluster needs the classes as a jar, and its own files beside them. */
    private String classes(Path target) throws IOException {
        String classes = target.resolve("classes").toString();
        if (cluster == null) {
            return classes;
        }
        String jar = data.scratch().resolve("classes.jar").toString();
        if (ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, "-cf", jar, "-C", classes, ".")
                != 0) {
            throw new IOException("cannot write " + jar);
        }
        return jar + File.pathSeparator + cluster;
    }

    /** A JVM on a module's classes and those of its libraries whose path holds {@code libraries}. */
    public ProcessBuilder java(String module, String libraries, List<String> arguments) throws IOException {
        Path target = HOME.resolve(module).resolve("target");
        String classPath = Stream.of(
                        Files.readString(target.resolve("class-path")).split(File.pathSeparator))
                .filter(library -> library.contains(libraries))
                .collect(Collectors.joining(File.pathSeparator, classes(target) + File.pathSeparator, ""));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:+UseParallelGC",
                "-Djava.io.tmpdir=" + data.scratch(),
                "-cp",
                classPath));
        command.addAll(heapOptions());
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }
}
