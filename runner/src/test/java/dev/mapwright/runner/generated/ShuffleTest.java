package dev.mapwright.runner.generated;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.shuffle.Shuffle;
import dev.mapwright.runtime.shuffle.ShuffledGroups;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shuffle gives the same rows for any split size, reducer count and buffer size, and puts them where it says. */
class ShuffleTest {
    private static final String INPUT =
            "input: {path: DIR/in.txt, format: delimited, fields: {word: string, n: long}, split: {size: %dB}}\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void longSharedPrefixesAHotKeyAndSpillsChangeNothing(long seed) {
        Random random = new Random(seed);
        JobFolder job = new JobFolder(folder);
        String prefix = "p".repeat(random.nextInt(400));
        List<String> words = Stream.generate(() -> random.nextInt(3) == 0 ? "hot" : prefix + random.nextInt(9000))
                .limit(20_000)
                .toList();
        job.write("in.txt", words.stream().map(word -> word + "\t2\n").collect(joining()));
        job.set(Shuffle.BUFFER_BYTES.key(), 20_000 + random.nextInt(60_000))
                .set(ShuffledGroups.MERGE_BYTES.key(), 10_000);
        CheckedSpec spec = job.load(
                INPUT.formatted(200_000 + random.nextInt(900_000)) + "reducers: " + (1 + random.nextInt(3))
                        + "\nreduce: [{group: {by: [word], aggregate: {total: sum(n), kinds: count(distinct n)}}}]\noutput: {path: DIR/out}\n");
        List<Job> submitted = new ArrayList<>();

        JobFolder.succeeded(job.run(spec, JobFolder.compile(spec), Arguments.NONE, new RunListener() {
            @Override
            public void submitted(Job hadoopJob) {
                submitted.add(hadoopJob);
            }
        }));

        Map<String, Long> counts = words.stream().collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        assertThat(job.lines("out").stream().sorted().toList())
                .isEqualTo(counts.entrySet().stream()
                        .map(count -> count.getKey() + "\t" + 2 * count.getValue() + "\t1")
                        .sorted()
                        .toList());
        assertThat(counter(submitted.getFirst(), ShuffledGroups.Counter.MERGE_SPILLS))
                .isPositive();
        assertThat(counter(submitted.getFirst(), TaskCounter.MAP_INPUT_RECORDS)).isEqualTo(words.size());
        assertThat(counter(submitted.getFirst(), TaskCounter.REDUCE_OUTPUT_RECORDS))
                .isEqualTo(counts.size());
    }

    /** So many keys that they are batched in parts. In the smaller buffer, the keys that never repeat then end that. */
    @ParameterizedTest
    @ValueSource(ints = {32 << 20, 256 << 20})
    void aTableThatOutgrowsTheCacheAndThenItsBufferLosesNoRow(int bufferBytes) {
        Random random = new Random(bufferBytes);
        Map<String, LongSummaryStatistics> expected = new HashMap<>();
        StringBuilder input = new StringBuilder();
        for (int row = 0; row < 900_000; row++) {
            int number = row < 500_000 ? random.nextInt(90_000) : row;
            String word = row % 10 == 0 ? "hot" : (number % 7 == 0 ? "too long for a slot " : "") + number;
            long n = random.nextInt(1000);
            expected.computeIfAbsent(word, _ -> new LongSummaryStatistics()).accept(n);
            input.append(word).append('\t').append(n).append('\n');
        }
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", input.toString());
        job.set(Shuffle.BUFFER_BYTES.key(), bufferBytes);

        List<String> rows = job.rows(INPUT.formatted(1 << 30) + """
            reduce: [{group: {by: [word], aggregate: {rows: count(), total: sum(n), most: max(n)}}}]
            output: {path: DIR/out}
            """);

        assertThat(rows.stream().sorted().toList())
                .isEqualTo(expected.entrySet().stream()
                        .map(group -> group.getKey() + "\t" + group.getValue().getCount() + "\t"
                                + group.getValue().getSum() + "\t"
                                + group.getValue().getMax())
                        .sorted()
                        .toList());
    }

    private static long counter(Job job, Enum<?> name) {
        try {
            return job.getCounters().findCounter(name).getValue();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "n"})
    void aSingleKeyGoesWhereHashPartitionerSendsItsWritable(String key) throws IOException {
        JobFolder job = new JobFolder(folder);
        job.write(
                "in.txt",
                new Random(1)
                        .longs(200)
                        .mapToObj(n -> "é山" + n + "\t" + n + "\n")
                        .collect(joining()));

        assertThat(job.rows(INPUT.formatted(1 << 20) + "reducers: 3\nreduce: [{distinct: [" + key
                        + "]}]\noutput: {path: DIR/out}\n"))
                .hasSize(200);

        for (int part = 0; part < 3; part++) {
            assertThat(Files.readAllLines(job.path("out/part-r-0000" + part)).stream()
                            .map(value -> new HashPartitioner<>()
                                    .getPartition(
                                            key.equals("n") ? new LongWritable(Long.parseLong(value)) : new Text(value),
                                            null,
                                            3)))
                    .containsOnly(part);
        }
    }

    @Test
    void aSortStaysBalancedWhenMostRowsAreTheSameAndTheInputIsInOrder() throws IOException {
        JobFolder job = new JobFolder(folder);
        List<String> sorted = IntStream.range(0, 40_000)
                .mapToObj(n -> n < 30_000 ? "hot\t0" : "other\t" + n)
                .toList();
        job.write("in.txt", String.join("\n", sorted));

        assertThat(job.rows(INPUT.formatted(1 << 20) + "reducers: 4\nreduce: [{sort: [n]}]\noutput: {path: DIR/out}\n"))
                .isEqualTo(sorted);

        for (int part = 0; part < 4; part++) {
            assertThat(Files.readAllLines(job.path("out/part-r-0000" + part))).hasSizeBetween(5_000, 20_000);
        }
    }
}
