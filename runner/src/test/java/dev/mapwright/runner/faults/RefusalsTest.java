package dev.mapwright.runner.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a run refuses or gives up on, and that it then harms nothing. */
class RefusalsTest {
    private static final String COPY = "input: {path: DIR/in}\noutput: {path: DIR/out}\n";

    @TempDir
    Path folder;

    private JobFolder files;

    @BeforeEach
    void writeFiles() {
        files = new JobFolder(folder);
        files.write("in/part-1", "new\n");
        files.write("out/part-m-00000", "old\n");
    }

    private String runWhile(String spec, Runnable meanwhile) {
        CheckedSpec checked = files.load(spec);
        return Summary.of(files.run(
                checked, JobFolder.compile(checked), new Arguments(Map.of(), List.of(), true), new RunListener() {
                    @Override
                    public void submitted(Job job) {
                        meanwhile.run();
                    }
                }));
    }

    @ParameterizedTest
    @CsvSource({
        "in, is also the input",
        "in/inner, lies inside the input",
        "., holds the input",
        "to-in/inner, lies inside the input",
        "to-out, is a link",
        "papers, it holds thesis.txt",
        "papers/thesis.txt, it is a file"
    })
    void overwriteSparesWhatNoJobWrote(String output, String refusal) throws IOException {
        files.write("papers/thesis.txt", "mine\n");
        Files.createSymbolicLink(files.path("to-in"), files.path("in"));
        Files.createSymbolicLink(files.path("to-out"), files.path("out"));
        CheckedSpec spec = files.load(COPY);
        Arguments paths = new Arguments(Map.of(), List.of(folder + "/in", folder + "/" + output), true);

        assertThat(Summary.of(files.run(spec, JobFolder.compile(spec), paths, new RunListener() {})))
                .startsWith("error: ")
                .contains(refusal);
        assertThat(Stream.of("in", "out", "papers").map(files::lines))
                .containsExactly(List.of("new"), List.of("old"), List.of("mine"));
    }

    @Test
    void ofTwoRunsToOneOutputTheFirstWins() {
        List<String> second = new ArrayList<>();

        assertThat(runWhile(COPY, () -> second.add(files.failure(COPY)))).contains("Wrote 1 row");
        assertThat(second).singleElement().asString().contains("another run is writing " + files.path("out"));
        assertThat(files.lines("out")).containsExactly("new");
    }

    @Test
    void aFileThatVanishesAfterItWasListedIsNamed() {
        String spec = """
                stages:
                  first: {input: {path: DIR/other.txt}}
                input: [{path: DIR/in}, {stage: first}]
                bad_records: {action: skip, max: 100%}
                output: {path: DIR/out}
                """;
        files.write("other.txt", "other\n");

        assertThat(runWhile(spec, () -> files.path("in/part-1").toFile().delete()))
                .startsWith("error: " + files.path("in/part-1") + " cannot be read");
        assertThat(files.lines("out")).containsExactly("old");
    }

    @Test
    void whenATableFailsLastTheFolderBeforeItIsTakenBackAndTheNextRunCompletes() throws Exception {
        String spec =
                "input: {path: DIR/in}\noutput: [{path: DIR/out}, {format: jdbc, url: 'jdbc:sqlite:DIR/data.db', table: lines}]";
        try (java.sql.Connection database =
                        java.sql.DriverManager.getConnection("jdbc:sqlite:" + files.path("data.db"));
                java.sql.Statement statement = database.createStatement()) {
            statement.execute("CREATE TABLE lines (line TEXT UNIQUE)");
            statement.execute("INSERT INTO lines VALUES ('new')");

            assertThat(files.failure(spec)).contains("UNIQUE", "Nothing was published.");
            assertThat(files.lines("out")).containsExactly("old");

            statement.execute("DELETE FROM lines");
        }
        assertThat(files.rows(spec)).containsExactly("new");
    }

    @Test
    void aLinePastTheLimitIsRefused() {
        files.write("in/part-1", "short\n" + "x".repeat(17 << 20));

        assertThat(files.failure(COPY)).contains("part-1", "line 2", "longer than 16 MB");
    }

    @Test
    void aRegexThatRunsAwayMakesABadRecord() {
        files.write("in/part-1", "a".repeat(60) + "!\n");

        assertThat(files.failure(COPY + "map:\n  - filter: matches(line, '^(a+)+\\1$')"))
                .contains("bad record in", "runs away");
    }
}
