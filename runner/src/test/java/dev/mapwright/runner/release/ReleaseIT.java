package dev.mapwright.runner.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release archive, unpacked as a user would and run through its launcher. */
class ReleaseIT {
    @TempDir
    static Path folder;

    private static Release release;
    private static Path installed;

    @BeforeAll
    static void unpack() throws Exception {
        release = new Release(folder);
        installed = release.installed;
        Files.createSymbolicLink(folder.resolve("linked"), folder.relativize(installed.resolve("bin/mapwright")));
    }

    private static Release.Outcome run(Map<String, String> environment, String... command) throws Exception {
        return release.run(folder, environment, command);
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void aJobRunsQuietlyThroughALinkUnderAPlainLocaleAndLeavesNothingBehind() throws Exception {
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        List<Path> before = filesIn(installed);
        // The shell makes the name, so that this JVM's own locale does not matter.
        String script =
                "name=$(printf 'caf\\303\\251'); echo 'b a b' >$name; ./linked run \"$0/specs/word-count.yaml\" $name out && cat out/part-r-00000";

        Release.Outcome outcome = run(
                Map.of("LC_ALL", "C", "JAVA_OPTS", "-Xmx200m -Djava.io.tmpdir=" + scratch),
                "sh",
                "-c",
                script,
                installed.toString());

        assertThat(outcome.text())
                .matches(
                        "Read 1 record from 1 file\nRan word-count: 1 split, 1 reducer\nWrote 2 rows to out \\(part-r-00000\\)\nDone in .* s\na\t1\nb\t2\n");
        assertThat(scratch).isEmptyDirectory();
        assertThat(filesIn(installed)).isEqualTo(before);
        assertThat(filesIn(folder.resolve("cache")))
                .anyMatch(file ->
                        file.toString().endsWith(".aot") && file.toFile().length() > 0);
    }

    @Test
    void theGalleryAndTheLicencesComeWithIt() throws Exception {
        assertThat(run(
                                Map.of(),
                                "./linked",
                                "validate",
                                "--strict",
                                installed.resolve("specs").toString())
                        .status())
                .isZero();
        assertThat(installed.resolve("THIRD-PARTY.txt")).content().contains("hadoop-common", "picocli");
    }

    @Test
    void wrongUsageHasItsOwnStatusAndEveryCommandsHelpHasAnExample() throws Exception {
        assertThat(run(Map.of(), "./linked", "rnu").status()).isEqualTo(2);
        assertThat(run(Map.of(), "./linked", "completion").text()).contains("--overwrite");
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(run(Map.of(), "./linked", "--help").text())
                .results()
                .map(line -> line.group(1))
                .toList();

        assertThat(commands).contains("run", "explain");
        for (String command : commands) {
            assertThat(run(Map.of(), "./linked", command, "--help").text())
                    .as(command)
                    .contains("Example: ");
        }
    }
}
