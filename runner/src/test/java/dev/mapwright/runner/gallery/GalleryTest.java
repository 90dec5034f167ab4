package dev.mapwright.runner.gallery;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runner.build.JobBuilder;
import dev.mapwright.runner.build.JobCache;
import dev.mapwright.runner.spectest.SpecTester;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every spec of the gallery is clean, passes its own tests, and runs on its data. */
class GalleryTest {
    /** Outputs as they must be, byte for byte, in a folder for each spec. */
    private static final Path EXPECTED = Path.of("src/test/resources/gallery");

    private static final Map<String, Integer> SPLITS = Map.of("lines-per-split", 4, "small-files", 1);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @MethodSource("dev.mapwright.runner.gallery.Gallery#names")
    void specWorks(String name) throws IOException {
        Gallery gallery = Gallery.copyTo(folder);
        Path out = folder.resolve("out");
        CheckedSpec spec = gallery.load(name, gallery.data().toString(), out.toString());
        assertThat(spec.warnings()).isEmpty();
        assertThat(spec.spec().stages().stream().flatMap(stage -> stage.targets().stream()))
                .allMatch(target ->
                        target.overwrites() && requireNonNull(target.path()).startsWith(out + "/" + name));
        assertThat(Files.readString(Gallery.ORIGINAL.resolve("README.md")))
                .contains("(" + name + ".yaml) | " + spec.spec().description() + " |");

        CompiledJob job = JobFolder.compile(spec);
        assertThat(spec.spec().tests()).isNotEmpty();
        for (SpecTest test : spec.spec().tests()) {
            assertThat(new SpecTester(spec, job).run(test).failure())
                    .as(test.name())
                    .isEmpty();
        }

        JobFolder jobs = new JobFolder(folder);
        if (name.equals("max-temperature-sequence")) {
            jobs.write("out/" + name + "/part-r-00002", "an earlier job's output, to be replaced\n");
        }
        RunResult result = JobFolder.succeeded(jobs.run(spec, job, Arguments.NONE, new RunListener() {}));
        assertThat(contents(out.resolve(name))).isEqualTo(contents(EXPECTED.resolve(name)));
        if (SPLITS.containsKey(name)) {
            assertThat(result.jobs()).extracting(RunResult.JobResult::splits).containsExactly(SPLITS.get(name));
        }
    }

    /** Less {@code _SUCCESS}, and with paths as they are from the project's root. */
    private Map<Path, String> contents(Path root) throws IOException {
        Map<Path, String> texts = new TreeMap<>();
        for (Path file : Gallery.filesIn(root)) {
            if (!file.endsWith("_SUCCESS")) {
                texts.put(root.relativize(file), Files.readString(file).replace(folder.toString(), "specs"));
            }
        }
        return texts;
    }

    @Test
    void sequenceFileIsWhatHadoopWrites() throws IOException {
        int[][] readings = {{2024, -43}, {2024, 312}, {2024, 287}, {2025, -118}, {2025, -27}, {2026, 294}, {2026, 335}};
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        int headerLength;
        try (FSDataOutputStream stream = new FSDataOutputStream(written, null);
                SequenceFile.Writer writer = SequenceFile.createWriter(
                        new Configuration(),
                        SequenceFile.Writer.stream(stream),
                        SequenceFile.Writer.keyClass(IntWritable.class),
                        SequenceFile.Writer.valueClass(IntWritable.class),
                        SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
            headerLength = (int) writer.getLength();
            for (int[] reading : readings) {
                writer.append(new IntWritable(reading[0]), new IntWritable(reading[1]));
            }
        }
        byte[] expected = written.toByteArray();
        byte[] committed = Files.readAllBytes(Gallery.ORIGINAL.resolve("data/temperatures.seq"));
        // The header ends with a sync mark of 16 bytes, which is new for each file.
        System.arraycopy(committed, headerLength - 16, expected, headerLength - 16, 16);
        assertThat(committed).isEqualTo(expected);
    }

    @Test
    void missingJarLeadsToItsBuildCommand() throws IOException {
        CheckedSpec spec = CheckedSpec.load(
                Files.copy(Gallery.ORIGINAL.resolve("user-function.yaml"), folder.resolve("user-function.yaml")));
        assertThatThrownBy(() -> new JobBuilder(JobCache.ofUser()).build(spec))
                .hasMessageContaining("mvn -f specs/java package");
    }
}
