package dev.mapwright.runner.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.cli.MapwrightCommand;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatTest {
    private static final String INPUT = "input: {path: DIR/in, format: csv, fields: {n: long, text: string}}\n";

    @TempDir
    Path folder;

    private Path written(String rows, String rest) {
        JobFolder job = new JobFolder(folder);
        job.write("in", "n,text\n" + rows);
        JobFolder.succeeded(job.run(INPUT + rest));
        return job.path("out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text",
                "text, compression: lz4",
                "sequence, compression: zstd",
                "avro",
                "parquet",
                "parquet, route: {to: '{n}/part'}"
            })
    void everyOutputPrintsAlike(String format) {
        Path out = written("1,é\n2,\n", "output: {path: DIR/out, format: " + format + "}\n");

        assertThat(Outcome.of("cat", out)).isEqualTo(new Outcome(0, "1\té\n2\t\n", ""));
    }

    @Test
    void aRowStaysOneLine() {
        assertThat(Outcome.of("cat", written("1,\"a\tb\nc\"\n", "output: {path: DIR/out, format: avro}\n"))
                        .out())
                .isEqualTo("1\ta\\tb\\nc\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", compression: zstd"})
    void aKeyFindsAllOfItsEntriesInAMapFile(String compression) {
        Random random = new Random(1);
        String rows = IntStream.range(0, 60_000)
                .mapToObj(n -> (n / 2 * 2 - 9000) + "," + random.nextLong() + random.nextLong() + "\n")
                .collect(Collectors.joining());
        Path out =
                written(rows, "reduce: [{sort: [n]}]\noutput: {path: DIR/out, format: mapfile" + compression + "}\n");

        for (int key : List.of(-9000, -2, 0, 20_000, 37_334, 50_998)) {
            assertThat(Outcome.of("cat", out, "--key=" + key).out().lines())
                    .hasSize(2)
                    .allMatch(line -> line.startsWith(key + "\t"));
        }
        assertThat(Outcome.of("cat", out, "--key", 7))
                .isEqualTo(new Outcome(1, "", "error: there is no entry with the key \"7\"\n"));
        assertThat(Outcome.of("cat", out, "--key", "x").err()).contains("keys are of type long");
    }

    @Test
    void aClosedPipeEndsItQuietly() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        JobFolder job = new JobFolder(folder);
        job.write("out/a", "a line\n");
        job.write("out/b.gz", "damaged, but never reached");
        StringWriter said = new StringWriter();

        assertThat(MapwrightCommand.execute(
                        new PrintWriter(closed),
                        new PrintWriter(said),
                        "cat",
                        job.path("out").toString()))
                .isZero();
        assertThat(said.toString()).isEmpty();
    }
}
