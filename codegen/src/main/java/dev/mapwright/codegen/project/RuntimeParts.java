package dev.mapwright.codegen.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.codegen.JobSources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The runtime's classes that a job uses, directly or not.
 *
 * @param sources each one's source, by its path under a source folder
 */
public record RuntimeParts(SortedMap<String, String> sources) {
    static final String ROOT = "dev/mapwright/runtime/";

    private static final Pattern QUALIFIED =
            Pattern.compile("dev\\.mapwright\\.runtime\\.((?:[a-z0-9]+\\.)+[A-Z]\\w*)");
    private static final Pattern COMMENT_OR_NAME = Pattern.compile("(?s)/\\*.*?\\*/|\\b([A-Z][A-Za-z0-9]*[a-z0-9])\\b");

    public static RuntimeParts usedBy(JobSources job) {
        SortedMap<String, String> sources = new TreeMap<>();
        Set<String> tried = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>();
        job.files().values().forEach(source -> pending.addAll(imported(source)));
        while (!pending.isEmpty()) {
            String path = pending.pop();
            Optional<String> source = tried.add(path) ? bundled("sources/" + path) : Optional.empty();
            source.ifPresent(text -> {
                String folder = path.substring(0, path.lastIndexOf('/') + 1);
                sources.put(path, text);
                pending.addAll(imported(text));
                // Any other name may be that of a class in the same package.
                COMMENT_OR_NAME
                        .matcher(text)
                        .results()
                        .filter(name -> name.group(1) != null)
                        .forEach(name -> pending.add(folder + name.group(1) + ".java"));
            });
        }
        return new RuntimeParts(sources);
    }

    private static List<String> imported(String source) {
        return QUALIFIED
                .matcher(source)
                .results()
                .map(name -> ROOT + name.group(1).replace('.', '/') + ".java")
                .toList();
    }

    /** A text that the build put beside this class. */
    static Optional<String> bundled(String name) {
        try (InputStream in = RuntimeParts.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public List<Library> libraries() {
        return Stream.of(Library.values())
                .filter(library -> library.isUsedBy(sources.keySet()))
                .toList();
    }
}
