package dev.mapwright.runner.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runtime.shuffle.Shuffle;
import dev.mapwright.runtime.shuffle.ShuffledGroups;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random groupings, joins, windows and sorts give DuckDB's rows, for any split size, reducer count and buffer size. */
class PipelineOracleTest {
    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void rowsAgree(long seed) throws Exception {
        Random random = new Random(seed * 7919);
        JobFolder job = new JobFolder(folder);
        Path data = job.write("in.jsonl", Table.rows(random, random.nextInt(12) == 0 ? 1 : 150));
        RandomPipeline pipeline = new RandomPipeline(random, data, job.write("other.jsonl", Table.rows(random, 14)));
        if (random.nextBoolean()) {
            job.set(Shuffle.BUFFER_BYTES.key(), 1 + random.nextInt(9000))
                    .set(ShuffledGroups.MERGE_BYTES.key(), random.nextInt(2000));
        }
        String spec = pipeline.spec("{size: " + (3000 + random.nextInt(20000)) + "B}", 1 + random.nextInt(4));
        if (random.nextInt(3) == 0) {
            spec += "bad_records: {action: skip, max: 0}\n";
        }

        List<List<String>> ours = DuckDb.parse(job.rows(spec));
        List<List<String>> theirs = DuckDb.rows(pipeline.sql(), job.path("duck.json"));

        Comparator<List<String>> order = pipeline.isOrdered() ? (_, _) -> 0 : Comparator.comparing(Object::toString);
        assertThat(ours.stream().sorted(order).toList())
                .as(spec)
                .isEqualTo(theirs.stream().sorted(order).toList());
    }
}
