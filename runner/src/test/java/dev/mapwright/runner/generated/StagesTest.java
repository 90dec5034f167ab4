package dev.mapwright.runner.generated;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runner.build.JobBuilder;
import dev.mapwright.runner.build.JobCache;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.UserJar;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.join.MapJoin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Specs of several stages, inputs and rounds, and the user's own functions. */
class StagesTest {
    private static final String HALVING = """
            stages:
              start:
                input: {path: DIR/in.txt, format: delimited, fields: {n: int}}
              halve:
                repeat: {from: start, %s}
                input: {stage: previous}
                map: [{set: {before: n, n: n / 2}}]
                reduce: [{sort: [n desc]}]
                reducers: 2
                output: {path: DIR/out}
            """;

    private static final String FUNCTIONS = """
            jars: [own.jar]
            functions:
              parts: {method: com.acme.Own.parts, args: [string, date], returns: list<long>}
              checked: {method: com.acme.Own.%s, args: [long], returns: "decimal(5,2)"}
            input: {path: DIR/in.txt}
            map:
              - explode: {n: "parts(line, date '2027-03-01')"}
              - select: [{v: checked(n)}]
            output: {path: DIR/out}
            """;

    @TempDir
    Path folder;

    private JobFolder with(String data) {
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", data);
        return job;
    }

    @Test
    void roundsWidenTheirTypesAndTheLastOneKeepsItsPartFiles() {
        JobFolder job = with("2\n100\n16\n7\n");

        assertThat(job.rows(HALVING.formatted("max: 2")))
                .containsExactly("25.0\t50.0", "4.0\t8.0", "1.75\t3.5", "0.5\t1.0");
        assertThat(job.path("out/part-r-00001")).exists();
    }

    @Test
    void roundsEndWhenTheirConditionHoldsAndFailIfItNeverDoes() {
        JobFolder job = with("100\n");

        assertThat(job.rows(HALVING.formatted("max: 9, until: max(before - n) < 10")))
                .containsExactly("6.25\t12.5");
        assertThat(job.failure(HALVING.formatted("max: 3, until: max(n) < 10"))).contains("halve ran 3 rounds");
    }

    @Test
    void aListOfInputsIsReadAsOneWhateverTheirFormats() {
        JobFolder job = with("a\t1\n");
        job.write("more.csv", "N,Name\n2,b\n");

        assertThat(job.rows("""
                stages:
                  counted:
                    input: {path: DIR/in.txt}
                    reduce: [{group: {by: [{name: "'lines'"}], aggregate: {n: count()}}}]
                input:
                  - {path: DIR/in.txt, format: delimited, fields: {name: string, n: long}}
                  - {path: DIR/more.csv, format: csv, fields: {n: long, name: string}}
                  - {stage: counted}
                output: {path: DIR/out}
                """)).containsExactly("a\t1", "b\t2", "lines\t1");
    }

    @Test
    void aStageThatIsReadTwiceCountsItsRowsOnceAndThereMayBeMoreCountersThanHadoopAllows() {
        RunResult result = JobFolder.succeeded(
                with(IntStream.range(0, 300).mapToObj(n -> n + "\n").collect(joining()))
                        .run("""
                stages:
                  seen:
                    input: {path: DIR/in.txt}
                    map: [{counter: {name: "n.{line}"}}, {counter: {name: never, when: line = ''}}]
                input: {stage: seen}
                reduce: [{join: {with: seen, on: [line]}}]
                output: {format: discard}
                """));

        assertThat(result.totals().counters())
                .hasSize(301)
                .containsEntry("n.299", 1L)
                .containsEntry("never", 0L);
        assertThat(result.totals().read()).isEqualTo(300);
    }

    private JobFolder withOwnCode(String data) throws IOException {
        UserJar.write(folder.resolve("own.jar"), "com.acme.Own", """
                package com.acme;
                public class Own {
                  public static java.util.List<Long> parts(String text, java.time.LocalDate day) {
                    return java.util.Arrays.asList(Long.valueOf(text), null, (long) day.getYear() % 100);
                  }
                  public static java.math.BigDecimal checked(long n) throws Exception { return n == 0 ? null : java.math.BigDecimal.valueOf(n, 1); }
                }""");
        return with(data);
    }

    @Test
    void aUsersMethodGetsAndGivesOrdinaryJavaValuesAndItsExceptionIsABadRecord() throws IOException {
        assertThat(withOwnCode("5\n0\n").rows(FUNCTIONS.formatted("checked")))
                .containsExactly("0.50", "", "2.70", "", "", "2.70");
        assertThat(with("x\n").failure(FUNCTIONS.formatted("checked")))
                .contains("in.txt, line 1", "parts threw java.lang.NumberFormatException", "job.yaml:7");
    }

    @Test
    void aWrongMethodIsReportedAtItsLineBeforeAnyJobStarts() throws IOException {
        JobFolder job = withOwnCode("");
        JobBuilder builder = new JobBuilder(new JobCache(folder.resolve("cache")));

        assertThatThrownBy(() -> builder.build(job.load(FUNCTIONS.formatted("chekced"))))
                .hasMessageContainingAll("job.yaml:4:21: error[missing-user-code]", "did you mean `checked`");
        assertThatThrownBy(() -> builder.build(job.load(FUNCTIONS.formatted("parts"))))
                .hasMessageContaining("has no public static method BigDecimal parts(long)");
    }

    @Test
    void aTableThatDoesNotFitSaysToJoinInReduce() {
        JobFolder job = with(IntStream.range(0, 5000).mapToObj(n -> n + "\n").collect(joining()))
                .set(MapJoin.MEMORY_BYTES.key(), 50_000);

        assertThat(
                        job.failure(
                                "stages:\n  big: {input: {path: DIR/in.txt}}\ninput: {path: DIR/in.txt}\nmap: [{join: {with: big, on: [line]}}]\noutput: {path: DIR/out}\n"))
                .contains("the stage big does not fit", "move the join to reduce");
    }
}
