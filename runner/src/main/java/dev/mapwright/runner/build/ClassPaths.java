package dev.mapwright.runner.build;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.driver.JobDriver;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the tool's own classes and libraries are. */
final class ClassPaths {
    private ClassPaths() {}

    /** The jar or folder that a class was loaded from. */
    static Path of(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** Every library: those beside the runtime's jar, as the tool is installed, and those on the class path. */
    static List<Path> libraries() throws IOException {
        try (Stream<Path> installed =
                Files.list(requireNonNull(of(JobDriver.class).getParent()))) {
            return Stream.concat(
                            installed,
                            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                    .map(Path::of))
                    .toList();
        }
    }

    static URL[] urls(List<Path> paths) {
        return paths.stream()
                .map(path -> {
                    try {
                        return path.toUri().toURL();
                    } catch (IOException impossible) {
                        throw new UncheckedIOException(impossible);
                    }
                })
                .toArray(URL[]::new);
    }
}
