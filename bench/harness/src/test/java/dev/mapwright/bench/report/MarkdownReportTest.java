package dev.mapwright.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.bench.check.Digest;
import dev.mapwright.bench.process.Measurement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownReportTest {
    private static final Result.Series SERIES = new Result.Series(1, "");

    @TempDir
    Path folder;

    @Test
    void resultsOfSeveralRunsAddUp() throws IOException {
        String report = report(
                result("a", "mapwright", 9, 0),
                result("a", "spark", 8, 0),
                result("a", "textbook", 2, 0),
                result("b", "spark", 8, 0),
                result("b", "mapwright", 1, 0),
                result("a", "mapwright", 1, 0));
        assertThat(report)
                .contains(
                        "| a | 500 | 1.00 <sup>1</sup> | 2.00 (2.00x) <sup>2</sup> | 8.00 (8.00x) <sup>3</sup> |  | 3 agree |",
                        "**4.00x** over 2 workloads");
    }

    @Test
    void differingRowsAreShownAndEarnNoRatio() throws IOException {
        assertThat(report(result("a", "mapwright", 1, 0), result("a", "duckdb", 2, 1)))
                .contains("**DIFFER**: mapwright (3) against duckdb (3)")
                .doesNotContain("2.00x");
    }

    @Test
    void failuresAreShown() throws IOException {
        assertThat(report(
                        result("a", "mapwright", 1, 0),
                        new Result(SERIES, "a", "spark", "run", 0, List.of(), null, "exit status 1")))
                .contains("**FAILED**", "**spark failed on a**: exit status 1", "not compared");
    }

    private String report(Result... results) throws IOException {
        ResultsFile file = new ResultsFile(folder.resolve("results.json"));
        for (Result result : results) {
            file.add(result);
        }
        return MarkdownReport.of(SERIES, Comparison.of(file.read(), SERIES, List.of("a", "b")));
    }

    private static Result result(String workload, String engine, double seconds, long hash) {
        return new Result(
                SERIES,
                workload,
                engine,
                "run " + seconds,
                500_000_000,
                List.of(new Measurement(seconds, 100)),
                new Digest(3, hash, List.of()),
                null);
    }
}
