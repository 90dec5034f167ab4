package dev.mapwright.runner.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a record that cannot be read or computed. */
class BadRecordsTest {
    private static final String INPUT =
            "input:\n  path: DIR/in.txt\n  format: delimited\n  fields:\n    name: string\n    n: long\n";
    private static final String SKIP = "bad_records: {action: skip, max: 9, path: DIR/bad}\n";
    private static final String OUTPUT = "output: {path: DIR/out}\n";

    @TempDir
    Path folder;

    private JobFolder with(String data) {
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", data);
        return job;
    }

    @Test
    void aFieldThatCannotBeReadIsNamedWithItsFilePlaceValueAndLine() {
        assertThat(with("a\t1\nb\tmild\n").failure(INPUT + OUTPUT))
                .contains("in.txt, line 2: field n: \"mild\"", "record: \"b\\tmild\"", "job.yaml:6");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aComputedFieldIsBlamedAtItsOwnLine() {
        assertThat(with("a\t0\n").failure(INPUT + "map:\n  - set:\n      ok: n + 1\n      share: 5 / n\n" + OUTPUT))
                .contains("field share: division by zero", "job.yaml:10");
    }

    @Test
    void afterAShuffleTheStepAndTheRowAreNamed() {
        assertThat(with("a\t0\n").failure(INPUT + "reduce:\n  - sort: [n]\n  - check: n > 0\n" + OUTPUT))
                .contains(
                        "a row after the sort on line 8",
                        "the check `n > 0` does not hold",
                        "n=0, name=a",
                        "job.yaml:9");
    }

    @Test
    void aBadValueDoesNoHarmUntilAStepUsesIt() {
        JobFolder job = with("a\t1\nb\tmild\n");

        assertThat(job.rows(INPUT + "map: [{filter: name = 'a'}]\n" + OUTPUT)).containsExactly("a\t1");
        assertThat(job.rows(INPUT + "map: [{select: [name]}]\n" + OUTPUT)).containsExactly("a", "b");
        assertThat(job.rows(INPUT + "map: [{select: [{n: try(n)}]}]\n" + OUTPUT))
                .containsExactly("1", "");
    }

    @Test
    void skippingDropsOnlyTheRowThatFailedAndKeepsItsRecord() {
        JobFolder job = with("1 x 3\t0\ntoo few\n");

        assertThat(job.rows(INPUT + SKIP
                        + "map:\n  - explode: {word: words(name)}\n  - select: [{n: cast(word as int)}]\n" + OUTPUT))
                .containsExactly("1", "3");
        assertThat(job.lines("bad")).hasSize(2);
        assertThat(job.lines("bad").getFirst())
                .contains("in.txt\",\"offset\":0,\"reason\":\"field n: \\\"x\\\"", "\"record\":\"1 x 3\\t0\"");
    }

    @Test
    void aRowThatOneOutputRefusesReachesNone() {
        JobFolder job = with("a\t1\nb,c\t2\n");

        assertThat(job.rows(INPUT + SKIP
                        + "output:\n  - {path: DIR/out}\n  - {path: DIR/commas, separator: ',', when: n > 0}\n"))
                .containsExactly("a\t1");
        assertThat(job.lines("commas")).containsExactly("a,1");
    }

    @Test
    void aRowWhoseSecondAggregateFailsIsInNeither() {
        assertThat(with("a\t2\na\t0\n")
                        .rows(INPUT + SKIP
                                + "reduce: [{group: {by: [name], aggregate: {rows: count(), total: sum(4 / n)}}}]\n"
                                + OUTPUT))
                .containsExactly("a\t1\t2.0");
    }

    @Test
    void aPercentageIsOfAllRecordsRead() {
        JobFolder job = with("a\t1\n".repeat(9) + "b\tx\n");

        assertThat(job.failure(INPUT + "bad_records: {action: skip, max: 9.9%}\n" + OUTPUT))
                .contains("too many bad records: 1 of 10");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(job.rows(INPUT + "bad_records: {action: skip, max: 10%}\n" + OUTPUT))
                .hasSize(9);
    }

    @Test
    void aParameterThatIsNoRegexIsWrongUsageAndNotTheFaultOfEveryRecord() {
        JobFolder files = new JobFolder(folder);
        Path spec = files.write("find.yaml", """
            params: {RE: {}}
            input: {path: %s}
            map:
              - filter: matches(line, $RE)
            bad_records: {action: skip, max: 100}
            output: {path: %s}
            """.formatted(files.write("names.txt", "ann\n"), files.path("found")));

        Outcome outcome = Outcome.of("run", spec, "-p", "RE=*ann");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("the parameter RE: ", "*ann");
        assertThat(files.path("found")).doesNotExist();
        assertThat(Outcome.of("run", spec, "-p", "RE=.*ann").status()).isZero();
    }
}
