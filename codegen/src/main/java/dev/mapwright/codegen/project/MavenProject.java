package dev.mapwright.codegen.project;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.codegen.JobSources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The files of a project that builds a job's jar with Maven alone. */
public final class MavenProject {
    private static final Pattern DEPENDENCY =
            Pattern.compile("(?s) *<dependency>.*?<artifactId>(.*?)</artifactId>.*?</dependency>\n");

    private MavenProject() {}

    /**
     * Each file's text, by its path in the project.
     *
     * @param userJars the paths of the spec's own jars from the project's folder
     */
    public static SortedMap<String, String> files(JobSources job, List<String> userJars) {
        RuntimeParts runtime = RuntimeParts.usedBy(job);
        SortedMap<String, String> files = new TreeMap<>();
        job.files().forEach((path, source) -> files.put("src/main/java/" + path, source));
        runtime.sources().forEach((path, source) -> files.put("src/runtime/java/" + path, source));
        String driver = job.driverClass();
        String artifact = driver.substring(driver.lastIndexOf('.') + 1, driver.length() - "Driver".length())
                .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT);
        Map<String, String> values = Map.of(
                "{{group}}",
                driver.substring(0, driver.lastIndexOf('.')).replaceAll("[^\\w.]", "_"),
                "{{artifact}}",
                artifact,
                "{{driver}}",
                driver,
                "{{usage}}",
                job.usage(),
                "{{libraries}}",
                libraries(runtime) + jars(userJars));
        for (String name : List.of("pom.xml", "README.md")) {
            files.put(
                    name,
                    Pattern.compile("\\{\\{\\w+}}")
                            .matcher(RuntimeParts.bundled("template/" + name).orElseThrow())
                            .replaceAll(place -> Matcher.quoteReplacement(requireNonNull(values.get(place.group())))));
        }
        return files;
    }

    private static String libraries(RuntimeParts runtime) {
        List<String> needed = runtime.libraries().stream()
                .flatMap(library -> library.artifacts().stream())
                .toList();
        return DEPENDENCY
                .matcher(RuntimeParts.bundled("runtime/pom.xml").orElseThrow())
                .results()
                .filter(dependency -> needed.contains(dependency.group(1)))
                .map(MatchResult::group)
                .collect(joining());
    }

    private static String jars(List<String> paths) {
        return IntStream.range(0, paths.size())
                .mapToObj(index -> """
                    <dependency>
                      <groupId>local</groupId>
                      <artifactId>jar-%d</artifactId>
                      <version>1</version>
                      <scope>system</scope>
                      <systemPath>${project.basedir}/%s</systemPath>
                    </dependency>
                """.formatted(
                        index + 1, paths.get(index).replace("&", "&amp;").replace("<", "&lt;")))
                .collect(joining());
    }
}
