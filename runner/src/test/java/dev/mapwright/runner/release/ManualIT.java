package dev.mapwright.runner.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each page of the manual with the release archive. A block with a file's name after its language is saved under
 * that name, a {@code console} block is run and must print what it shows, other YAML specs must be valid, and Java must be
 * quoted from the tree. In what is printed, {@code ...} stands for anything and times may differ.
 */
class ManualIT {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w+)(?: (\\S+))?\n(.*?)^ *```$");
    private static final Pattern LINK = Pattern.compile("(?m)^ *```(?s:.*?)^ *```$|`[^`\n]*`|]\\(([^):]+)\\)");

    @TempDir
    static Path home;

    private static Release release;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        release = new Release(home);
    }

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String place : List.of(".", "docs", "specs", "bench")) {
            try (Stream<Path> files = Files.list(ROOT.resolve(place))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages;
    }

    /** DiagnosticsManualTest runs the examples that are meant to be wrong. */
    static Stream<Path> pagesOfExamples() throws IOException {
        return pages().stream().filter(page -> !page.endsWith("diagnostics.md"));
    }

    @ParameterizedTest
    @MethodSource("pagesOfExamples")
    void examplesDoWhatThePageSays(Path page) throws Exception {
        Files.createSymbolicLink(folder.resolve("specs"), release.installed.resolve("specs"));
        Files.createSymbolicLink(folder.resolve("mapwright"), release.installed.resolve("bin/mapwright"));
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            String text = block.group(3);
            if (block.group(2) != null) {
                Files.writeString(folder.resolve(block.group(2)), text);
            } else if (block.group(1).equals("console")) {
                runSession(text);
            } else if (block.group(1).equals("java")) {
                assertThat(sources()).as(text).anyMatch(source -> source.contains(withoutIndents(text)));
            } else if (block.group(1).equals("yaml")
                    && Pattern.compile("(?m)^input:").matcher(text).find()) {
                Files.writeString(folder.resolve("example.yaml"), text);
                runSession("$ mapwright validate --strict example.yaml\nChecked 1 spec: 0 errors, 0 warnings\n");
            }
        }
    }

    private void runSession(String session) throws Exception {
        for (String exchange : session.substring("$ ".length()).split("(?m)^\\$ ", -1)) {
            String command = exchange.substring(0, exchange.indexOf('\n'));
            String shown = Stream.of(withoutTimes(exchange.substring(command.length() + 1))
                            .split("\\.\\.\\.\n?", -1))
                    .map(Pattern::quote)
                    .collect(Collectors.joining(".*", "(?s)", ""));

            assertThat(withoutTimes(
                            release.run(folder, Map.of(), "sh", "-c", command).text()))
                    .as(command)
                    .matches(shown);
        }
    }

    private static String withoutTimes(String text) {
        return text.replaceAll("\\d+\\.\\d+ s\\b", "a time");
    }

    private static String withoutIndents(String text) {
        return text.replaceAll("(?m)^ +", "");
    }

    private static List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String place : List.of("runner/src/test/java/jobs", "runtime/src/main/java")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(place))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    sources.add(withoutIndents(Files.readString(file)));
                }
            }
        }
        return sources;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        List<String> links = LINK.matcher(Files.readString(page))
                .results()
                .map(link -> link.group(1))
                .filter(Objects::nonNull)
                .toList();
        for (String link : links) {
            String[] parts = link.split("#", -1);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).exists();
            if (parts.length > 1) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(line -> line.replaceAll("[^\\p{L}\\p{N} _-]", "")
                                        .strip()
                                        .replace(' ', '-')
                                        .toLowerCase(Locale.ROOT)))
                        .contains(parts[1]);
            }
        }
    }
}
