package dev.mapwright.runtime.input.stored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.avro.AvroInputFormat;
import dev.mapwright.runtime.format.avro.AvroOutputFormat;
import dev.mapwright.runtime.format.parquet.ParquetInputFormat;
import dev.mapwright.runtime.format.parquet.ParquetOutputFormat;
import dev.mapwright.runtime.format.sequence.SequenceInputFormat;
import dev.mapwright.runtime.format.sequence.SequenceOutputFormat;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.InputFixture;
import dev.mapwright.runtime.output.EveryType;
import dev.mapwright.runtime.output.OutputFixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"none", "snappy"})
    void damageGivesAMessageThatNamesTheFile(String codec) throws Exception {
        List<List<Object>> rows = EveryType.rows(10);
        damage(EveryType.output(new AvroOutputFormat()).compressed(codec), rows, AvroInputFormat::new, ".avro");
        damage(
                EveryType.output(new ParquetOutputFormat()).compressed(codec),
                rows,
                ParquetInputFormat::new,
                ".parquet");
        List<List<Object>> pairs = IntStream.range(0, 20)
                .mapToObj(index -> OutputFixture.row(index, "v" + index))
                .toList();
        damage(
                new OutputFixture(new SequenceOutputFormat(), "int k", "string v").compressed(codec),
                pairs,
                SequenceInputFormat::new,
                "");
    }

    /** Damage to a value that has no checksum cannot be seen, so some files are read. No other exception may escape. */
    private void damage(
            OutputFixture output, List<List<Object>> rows, Supplier<RowInputFormat> format, String extension)
            throws Exception {
        output.write(folder.resolve("damaged"), rows);
        Path file = folder.resolve("damaged" + extension);
        byte[] whole = Files.readAllBytes(file);
        InputFixture input = output.reader(format, file);
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 300; trial++) {
            byte[] content = whole.clone();
            content[random.nextInt(content.length)] ^= (byte) random.nextInt(1, 256);
            try {
                input.on(file, content).rows();
            } catch (JobException fault) {
                assertThat(fault).hasMessageContaining("damaged" + extension);
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }
}
