package dev.mapwright.runner.oracle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random expressions, many to a job, give DuckDB's values. Each job also compiles with no warning. */
class ExpressionOracleTest {
    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void valuesAgree(long seed) throws Exception {
        Random random = new Random(seed);
        RandomExpressions generator = new RandomExpressions(random);
        // An odd seed gives a class that is too long for one method.
        List<RandomExpressions.Pair> expressions = Stream.generate(() -> generator.any(3))
                .limit(seed % 2 == 0 ? 20 : 200)
                .toList();
        agree(random, expressions, pair -> pair);
    }

    /** A condition compiles differently where only its being true matters. */
    @ParameterizedTest
    @MethodSource("seeds")
    void conditionsAgree(long seed) throws Exception {
        Random random = new Random(-seed - 1);
        RandomExpressions generator = new RandomExpressions(random);
        agree(
                random,
                Stream.generate(() -> generator.of("bool", 4)).limit(60).toList(),
                pair -> new RandomExpressions.Pair("if(" + pair.ours() + ", 1, 0)", "if(" + pair.sql() + ", 1, 0)"));
    }

    private void agree(
            Random random, List<RandomExpressions.Pair> generated, UnaryOperator<RandomExpressions.Pair> wrap)
            throws Exception {
        List<RandomExpressions.Pair> expressions = generated.stream().map(wrap).toList();
        JobFolder job = new JobFolder(folder);
        Path data = job.write("in.jsonl", Table.rows(random, 120));
        String select = IntStream.range(0, expressions.size())
                .mapToObj(index ->
                        "      - v" + index + ": \"" + expressions.get(index).ours() + "\"\n")
                .collect(joining());
        List<List<String>> ours = DuckDb.parse(job.rows("input: " + Table.input("in.jsonl", "")
                + "\nmap:\n  - select:\n" + select + "output: {path: DIR/out, format: jsonl}\n"));
        String columns = IntStream.range(0, expressions.size())
                .mapToObj(index -> expressions.get(index).sql() + " as v" + index)
                .collect(joining(", "));
        List<List<String>> theirs =
                DuckDb.rows("select " + columns + " from " + Table.sql(data) + " order by id", job.path("duck.json"));

        assertThat(ours).hasSameSizeAs(theirs);
        List<String> rows = Files.readAllLines(data);
        for (int row = 0; row < ours.size(); row++) {
            for (int column = 0; column < expressions.size(); column++) {
                assertThat(ours.get(row).get(column))
                        .as("%s%nfor %s", expressions.get(column).ours(), rows.get(row))
                        .isEqualTo(theirs.get(row).get(column));
            }
        }
    }
}
