package dev.mapwright.codegen.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A folder that holds a generated project. A list in it names the files that were generated, so that those which no
 * longer are can be removed, and nobody else's file is ever replaced.
 */
public final class ProjectFolder {
    private static final String LIST = ".mapwright-files";

    private final Path folder;
    private final SortedMap<String, String> files;

    public ProjectFolder(Path folder, SortedMap<String, String> project) {
        this.folder = folder;
        files = new TreeMap<>(project);
        files.put(LIST, project.keySet().stream().map(path -> path + "\n").collect(joining()));
    }

    /** How the folder differs from the project, one line for each file. */
    public List<String> differences() throws IOException {
        List<String> differences = new ArrayList<>();
        for (String path : files.keySet()) {
            if (!isCurrent(path)) {
                differences.add(path + (Files.exists(folder.resolve(path)) ? " differs" : " is missing"));
            }
        }
        stale().forEach(path -> differences.add(path + " is no longer generated"));
        return differences;
    }

    public void write() throws IOException {
        List<String> ours = listed();
        for (String path : files.keySet()) {
            if (!ours.contains(path)
                    && !path.equals(LIST)
                    && Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS)
                    && !isCurrent(path)) {
                throw new IOException(
                        folder.resolve(path) + " was not generated, so it is not replaced; choose an empty folder");
            }
        }
        for (String path : stale()) {
            Files.delete(folder.resolve(path));
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (!isCurrent(file.getKey())) {
                Files.createDirectories(requireNonNull(
                        folder.resolve(file.getKey()).toAbsolutePath().getParent()));
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
        }
    }

    /** Line ends do not count, since Git may change them. */
    private boolean isCurrent(String path) throws IOException {
        Path file = folder.resolve(path);
        return Files.isRegularFile(file)
                && new String(Files.readAllBytes(file), UTF_8)
                        .replace("\r\n", "\n")
                        .equals(files.get(path));
    }

    private List<String> listed() throws IOException {
        return Files.exists(folder.resolve(LIST)) ? Files.readAllLines(folder.resolve(LIST)) : List.of();
    }

    private List<String> stale() throws IOException {
        // The list is a file that anyone can edit, so only names that could have been generated are believed.
        return listed().stream()
                .filter(path -> path.matches("src/(main|runtime)/java(/[^/.\\\\]+)+\\.java")
                        && !files.containsKey(path)
                        && Files.exists(folder.resolve(path)))
                .toList();
    }
}
