package dev.mapwright.bench.check;

import dev.mapwright.bench.data.DataFolder;
import dev.mapwright.bench.data.Format;
import dev.mapwright.bench.duckdb.DuckDbSql;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;

/** Reads an engine's output as tab-separated rows, whatever its format and however it is cut into files. */
public final class Outputs {
    private Outputs() {}

    public static Digest digest(Workload workload, DataFolder data) throws IOException, SQLException {
        Digester digester = new Digester(workload.isOrdered(), workload.approximateColumns());
        for (Path file : files(data.output())) {
            String folder = data.output().relativize(file.resolveSibling("")).toString();
            Consumer<String> rows = row -> digester.add(folder, row);
            switch (workload.output()) {
                case LINES, TABS, PIPES -> readText(file, rows);
                case AVRO -> readAvro(file, rows);
                case SEQUENCE -> readSequence(file, rows);
                case CSV, JSONL, PARQUET -> {
                    // These outputs are copies of their input, so they have its columns.
                    Path text = data.scratch().resolve("as-text");
                    DuckDbSql.convert(
                            file.toString(),
                            workload.output(),
                            workload.tables().getFirst().columns(),
                            text,
                            Format.TABS);
                    readText(text, rows);
                }
            }
        }
        return digester.finish();
    }

    /** The data files under a folder, in the order of their names. */
    public static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().matches("[._].*"))
                    .sorted()
                    .toList();
        }
    }

    private static void readText(Path file, Consumer<String> rows) throws IOException {
        try (Stream<String> lines = Files.lines(file)) {
            lines.forEachOrdered(rows);
        }
    }

    private static void readAvro(Path file, Consumer<String> rows) throws IOException {
        GenericData model = new GenericData();
        model.addLogicalTypeConversion(new TimeConversions.TimestampMicrosConversion());
        model.addLogicalTypeConversion(new TimeConversions.TimestampMillisConversion());
        try (var reader =
                new DataFileReader<GenericRecord>(file.toFile(), new GenericDatumReader<>(null, null, model))) {
            for (GenericRecord row : reader) {
                rows.accept(row.getSchema().getFields().stream()
                        .map(field -> String.valueOf(row.get(field.pos())))
                        .collect(Collectors.joining("\t")));
            }
        }
    }

    private static void readSequence(Path file, Consumer<String> rows) throws IOException {
        try (var reader = new SequenceFile.Reader(
                new Configuration(), SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(file.toUri())))) {
            LongWritable key = new LongWritable();
            Text value = new Text();
            while (reader.next(key, value)) {
                rows.accept(key + "\t" + value);
            }
        }
    }
}
