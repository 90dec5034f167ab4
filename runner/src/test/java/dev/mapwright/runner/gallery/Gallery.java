package dev.mapwright.runner.gallery;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.testing.UserJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of the gallery in a test's folder, whose specs can read and write anywhere. */
public final class Gallery {
    static final Path ORIGINAL = Path.of("../specs");

    private static final Path SOURCES = ORIGINAL.resolve("java/src/main/java");

    private final Path folder;

    private Gallery(Path folder) {
        this.folder = folder;
    }

    /** Every spec's name, without {@code .yaml}. */
    public static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(ORIGINAL)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".yaml"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .sorted()
                    .toList();
        }
    }

    public static Gallery copyTo(Path folder) throws IOException {
        for (Path file : filesIn(ORIGINAL.resolve("data"))) {
            Path copy = folder.resolve(ORIGINAL.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
        return new Gallery(folder);
    }

    public static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** The copy of {@code specs/data}. */
    public Path data() {
        return folder.resolve("data");
    }

    /** Loads a spec with other paths or URIs in place of {@code specs/data} and {@code out}, and builds its jar. */
    public CheckedSpec load(String name, String data, String out) throws IOException {
        String text = Files.readString(ORIGINAL.resolve(name + ".yaml"))
                .replace(" specs/data/", " " + data + "/")
                .replace("path: out/", "path: " + out + "/");
        CheckedSpec spec = CheckedSpec.load(Files.writeString(folder.resolve(name + ".yaml"), text));
        if (!spec.jars().stream().allMatch(Files::exists)) {
            buildJar();
        }
        return spec;
    }

    private void buildJar() throws IOException {
        Map<String, String> sources = new HashMap<>();
        for (Path file : filesIn(SOURCES)) {
            sources.put(SOURCES.relativize(file).toString(), Files.readString(file));
        }
        UserJar.write(Files.createDirectories(folder.resolve("java/target")).resolve("gallery.jar"), sources);
    }
}
