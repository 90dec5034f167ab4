package dev.mapwright.runtime.format.mapfile;

import static dev.mapwright.runtime.output.OutputFixture.row;
import static org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.getEntry;
import static org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.getReaders;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.format.sequence.SequenceInputFormat;
import dev.mapwright.runtime.output.OutputFixture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapFileFormatsTest {
    private final OutputFixture output = new OutputFixture(new MapFileOutputFormat(), "int k", "string v");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"none", "snappy"})
    void getEntryAnswersForEveryKey(String codec) throws Exception {
        // No key is odd, so the second part is empty.
        List<List<Object>> rows = IntStream.range(-400, 400)
                .mapToObj(index -> row(2 * index, index + "x".repeat(1000)))
                .toList();
        output.compressed(codec).write(folder.resolve("part-r-00000"), rows);
        output.write(folder.resolve("part-r-00001"), List.of());
        MapFile.Reader[] readers = getReaders(new org.apache.hadoop.fs.Path(folder.toUri()), new Configuration());
        List<List<Object>> shuffled = new ArrayList<>(rows);
        Collections.shuffle(shuffled, new Random(1));
        for (List<Object> row : shuffled) {
            assertThat(getEntry(readers, new HashPartitioner<>(), new IntWritable((int) row.get(0)), new Text()))
                    .hasToString((String) row.get(1));
        }
        for (int missing : new int[] {-802, 7, 800}) {
            assertThat(getEntry(readers, new HashPartitioner<>(), new IntWritable(missing), new Text()))
                    .isNull();
        }
        for (MapFile.Reader reader : readers) {
            reader.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "part-r-00000", "*/*", "*/data"})
    void readsOnlyTheData(String path) throws Exception {
        output.compressed("zstd").write(folder.resolve("part-r-00000"), List.of(row(1, "a"), row(1, "b"), row(2, "c")));
        assertThat(output.reader(MapFileInputFormat::new, folder.resolve(path)).rows())
                .containsExactly("1|a", "1|b", "2|c");
        assertThat(output.reader(SequenceInputFormat::new, folder.resolve(path)).rows())
                .containsExactly("1|a", "1|b", "2|c");
        assertThat(output.reader(MapFileInputFormat::new, folder.resolve("*/index"))
                        .rows())
                .hasSize(3);
    }

    @Test
    void refusesKeysOutOfOrderAndOtherFiles() throws Exception {
        assertThatThrownBy(() -> output.write(folder.resolve("map"), List.of(row(2, "a"), row(1, "b"))))
                .hasMessageContaining("ascending order of k");
        assertThatThrownBy(output.reader(MapFileInputFormat::new, folder).on(folder.resolve("other"), "x")::splits)
                .hasMessageContaining("other is not part of a MapFile");
    }
}
