package dev.mapwright.runner.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewTest {
    @TempDir
    Path folder;

    private Outcome preview(String data, String steps) {
        JobFolder job = new JobFolder(folder);
        job.write("in", data);
        return Outcome.of(
                "preview",
                "--rows",
                "2",
                job.load(
                                "input: {path: DIR/in, format: delimited, fields: {city: string, n: int}}\noutput: {path: DIR/out}\n"
                                        + steps)
                        .file());
    }

    @Test
    void eachStepHasATableThatLinesUpAndNothingIsWritten() {
        Outcome outcome = preview("北京\t20\nRome\t1\nRome\t\n\u001B[2J\t3\n", """
                reduce:
                  - group: {by: [city], aggregate: {total: sum(n)}}
                  - sort: [total desc]
                  - limit: 2
                  - drop: [total]
                bad_records: {action: skip, max: 1, path: DIR/bad}
                """);

        assertThat(outcome.out().substring(outcome.out().indexOf('\n') + 1)).isEqualTo("""
                  city      n
                  string  int
                  北京     20
                  Rome      1
                  (4 rows)

                Line 4: group by city: total = sum(n)
                  city    total
                  string   long
                  ?[2J        3
                  Rome        1
                  (3 rows)

                Line 5: sort total desc, limit 2
                  city    total
                  string   long
                  北京       20
                  ?[2J        3
                  (2 rows)

                Line 7: drop total
                  city
                  string
                  北京
                  ?[2J
                  (2 rows)
                """);
        assertThat(outcome.err()).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in", "job.yaml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"map", "reduce"})
    void stagesAreJoinedAndARepeatRunsOneRound(String side) {
        Outcome outcome = preview("Rome\t1\nOslo\t30\n", """
                %s:
                  - join: {with: doubled, on: [city], prefix: new_}
                stages:
                  start:
                    input: {path: DIR/in, format: delimited, fields: {city: string, n: long}}
                    map:
                      - filter: n > 1
                  doubled:
                    repeat: {from: start, max: 9, until: max(n) > 1000}
                    input: {stage: previous}
                    map:
                      - set: {n: n * 2}
                """.formatted(side));

        assertThat(outcome.out().replaceAll(" +", " ")).endsWith(" Oslo 30 60\n (1 row)\n");
        assertThat(outcome.err()).isEqualToIgnoringNewLines("Only the first round of a repeat was run.");
        assertThat(outcome.status()).isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in", "job.yaml");
    }

    @Test
    void aLargeInputIsSampledAndSaysSo() {
        Outcome outcome = preview("a\t1\n".repeat(200_000), "");

        assertThat(outcome.out()).contains("(20,480 rows from the sample)");
        assertThat(outcome.err()).contains("come from a sample");
    }

    @Test
    void aBadValueCountsOnlyWhereARunWouldMeetIt() {
        String data = "a\tx\nb\t2\n";

        Outcome filtered = preview(data, "map: [{filter: city = 'b'}, {filter: n > 0}]\n");
        assertThat(filtered.status()).isZero();
        assertThat(filtered.out()).contains("(unreadable)");

        Outcome used = preview(data, "map: [{filter: n > 0}]\n");
        assertThat(used.status()).isEqualTo(1);
        assertThat(used.out()).endsWith("(1 row)\n");
        assertThat(used.err()).contains("a run would stop", "line 1", "\"x\"");
        assertThat(preview(data, "").status()).as("the output reads the field").isEqualTo(1);
    }

    @Test
    void aStepThatMultipliesRowsIsCutShort() {
        Outcome outcome = preview("a\t100000\n".repeat(20_000), "map:\n  - explode:\n      k: range(1, n)\n");

        assertThat(outcome.out()).contains("(500,000 rows so far)");
        assertThat(outcome.status()).isZero();
    }
}
