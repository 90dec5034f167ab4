package dev.mapwright.runner.validate;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The specs in some files and folders, each once, and an error for each folder that has none. */
public record SpecFiles(List<Path> specs, List<Diagnostic> emptyFolders) {
    public static SpecFiles in(List<Path> paths) throws IOException {
        Map<Path, Path> specs = new LinkedHashMap<>();
        List<Diagnostic> emptyFolders = new ArrayList<>();
        for (Path path : paths) {
            List<Path> found = Files.isDirectory(path) ? inFolder(path) : List.of(path);
            found.forEach(spec -> specs.putIfAbsent(spec.toAbsolutePath().normalize(), spec));
            if (found.isEmpty()) {
                emptyFolders.add(new Diagnostic(
                        new SourceFile(path.toString(), ""),
                        Range.START,
                        Code.UNREADABLE_SPEC,
                        "this folder holds no spec",
                        "a spec's name ends in .yaml or .yml, and hidden files and folders are passed over"));
            }
        }
        return new SpecFiles(List.copyOf(specs.values()), List.copyOf(emptyFolders));
    }

    private static List<Path> inFolder(Path folder) throws IOException {
        Set<Path> found = new TreeSet<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && !attributes.isOther() && file.toString().matches("(?is).*\\.ya?ml")) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            // What cannot be opened may hold specs, so it is kept for the loader to report.
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!isHidden(file) && !(failure instanceof FileSystemLoopException)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            private boolean isHidden(Path path) {
                return !path.equals(folder)
                        && String.valueOf(path.getFileName()).startsWith(".");
            }
        });
        // Code hosts know a file as jobs/a.yaml, not as ./jobs/a.yaml.
        return found.stream()
                .map(spec ->
                        spec.startsWith(".") && spec.getNameCount() > 1 ? spec.subpath(1, spec.getNameCount()) : spec)
                .toList();
    }
}
