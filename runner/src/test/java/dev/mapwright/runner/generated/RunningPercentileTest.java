package dev.mapwright.runner.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A running percentile moves on from where it was, and must end up where sorting all the values again would. */
class RunningPercentileTest {
    @TempDir
    Path folder;

    /** The fractions are exact in binary, and so are the expected values. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 0.875, 1})
    void followsRepeatsNullsAndNewGroups(double fraction) {
        Random random = new Random(7);
        StringBuilder input = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (int spread : List.of(1, 5, 100_000)) {
            List<Integer> values = new ArrayList<>();
            for (int place = 0; place < 500; place++) {
                input.append(spread).append('\t').append(place).append('\t');
                if (place > 0 && random.nextInt(10) > 0) {
                    values.add(random.nextInt(spread));
                    input.append(values.getLast());
                }
                input.append('\n');
                expected.add(place + "\t" + (values.isEmpty() ? "" : percentile(values, fraction)));
            }
        }
        JobFolder job = new JobFolder(folder);
        job.write("in.txt", input.toString());

        assertThat(job.rows("""
            input: {path: DIR/in.txt, format: delimited, fields: {spread: int, place: int, n: int}}
            reduce: [window: {per: [spread], order: [place], set: {so_far: "percentile(n, %s)"}}]
            output: {path: DIR/out, fields: [place, so_far]}
            """.formatted(fraction))).isEqualTo(expected);
    }

    private static double percentile(List<Integer> values, double fraction) {
        Collections.sort(values);
        double position = fraction * (values.size() - 1);
        int low = values.get((int) position);
        return low + (values.get((int) Math.ceil(position)) - low) * (position % 1);
    }
}
