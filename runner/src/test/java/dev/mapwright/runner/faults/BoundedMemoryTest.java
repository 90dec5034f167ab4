package dev.mapwright.runner.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.Faults;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.JobProcess;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Jobs whose data is far larger than their heap. The profile {@code stress} runs them at full size in 256 MB; otherwise
 * the heap is smaller too, so that the data would still not fit.
 */
class BoundedMemoryTest {
    private static final boolean IS_FULL_SIZE = Boolean.getBoolean("tests.stress");
    private static final long ROWS = IS_FULL_SIZE ? 50_000_000 : 1_500_000;
    private static final String ONE_KEY = """
            input: {path: in.txt, format: delimited, fields: {thousand: long}}
            map:
              - explode:
                  unit: range(0, 999)
              - select:
                  - key: 1
                  - n: (thousand * 1000 + unit) * 7919 % ROWS
                  - padding: "'forty bytes that make each row heavier..'"
            """;

    @TempDir
    Path folder;

    private JobFolder files;

    @BeforeEach
    void open() {
        files = new JobFolder(folder);
    }

    private String run(String spec) throws IOException, InterruptedException {
        return new JobProcess(folder)
                .option(IS_FULL_SIZE ? "-Xmx256m" : "-Xmx48m")
                .limited("-n 1024")
                .packaged(spec)
                .hadoopJar()
                .ends(0);
    }

    private String runOnOneKey(long rows, String spec) throws IOException, InterruptedException {
        files.write("in.txt", Faults.numbers((int) (rows / 1000)));
        return run(spec.replace("ROWS", Long.toString(rows)) + "output: {path: out}\n");
    }

    @Test
    void medianAndDistinctCountOfOneKey() throws Exception {
        long values = IS_FULL_SIZE ? 40_000_000 : 6_000_000;
        runOnOneKey(values, ONE_KEY + """
                reduce:
                  - group: {by: [key], aggregate: {middle: median(n), different: count(distinct n)}}
                """);

        assertThat(files.lines("out")).containsExactly("1\t" + (values / 2 - 1) + ".5\t" + values);
    }

    /** Each keeps one row, whose n is 7. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "window: {per: [key], set: {all: count()}}, filter: all = ROWS and n = 7",
                "window: {per: [key], order: [n], set: {place: row_number(), next: lead(n)}}, filter: place = 8 and next = 8",
                "top: {n: ROWS, per: [key], by: [n desc]}, filter: n = 7",
                "partition: {by: [key], sort: [n]}, filter: n = 7",
                "join: {with: keys, on: [key]}, filter: n = 7"
            })
    void oneKeyWithVeryManyRows(String steps) throws Exception {
        files.write("keys.txt", "1\n2\n");
        String keys = "stages: {keys: {input: {path: keys.txt, format: delimited, fields: {key: int}}}}\n";
        runOnOneKey(
                ROWS,
                (steps.startsWith("join") ? keys : "") + ONE_KEY + "reduce: [" + steps + ", select: [n, padding]]\n");

        assertThat(files.lines("out")).singleElement().asString().startsWith("7\tforty");
    }

    @Test
    void oneKeyWithVeryManyRowsOnTheRightOfAJoin() throws Exception {
        files.write("keys.txt", "1\n1\n2\n");
        runOnOneKey(ROWS, "stages:\n  many:\n" + ONE_KEY.indent(4) + """
                input: {path: keys.txt, format: delimited, fields: {key: int}}
                reduce: [join: {with: many, on: [key]}, filter: n = 7]
                """);

        assertThat(files.lines("out")).hasSize(2).allMatch(row -> row.startsWith("1\t7\tforty"));
    }

    @Test
    void moreRoutesThanFileHandlesAndAThousandCounters() throws Exception {
        int routes = IS_FULL_SIZE ? 20_000 : 2_000;
        files.write("in.txt", Faults.numbers(routes).repeat(2));

        assertThat(run("""
                input: {path: in.txt, format: delimited, fields: {n: long}}
                map:
                  - set: {kind: n % 1000}
                  - counter: {name: "kind.{kind}"}
                output: {path: out, fields: [n], route: [to: "{n}/part"]}
                """)).contains("Counted kind.0 = " + routes / 500 + "\n", "and 960 more counters");
        assertThat(files.path("out").toFile().list()).hasSize(routes + 1);
        assertThat(files.lines("out")).hasSize(2 * routes);
        assertThat(files.lines("out/1999")).containsExactly("1999", "1999");
    }

    @Test
    void veryManySmallFiles() throws Exception {
        int count = IS_FULL_SIZE ? 100_000 : 10_000;
        for (int file = 0; file < count; file++) {
            files.write("in/" + file % 10 + "/" + file + ".txt", file + "\n");
        }

        run("""
                input: {path: in, format: delimited, fields: {n: long}}
                reduce: [group: {aggregate: {total: sum(n)}}]
                output: {path: out, overwrite: true}
                """);

        assertThat(files.lines("out")).containsExactly(Long.toString(count * (count - 1L) / 2));
    }
}
