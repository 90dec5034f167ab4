package dev.mapwright.bench.data;

import dev.mapwright.bench.duckdb.DuckDbSql;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;

/** Rewrites the events in other formats, with each format's own library or DuckDB, never with Mapwright. */
final class Conversions {
    private Conversions() {}

    static void convertEvents(Path source, Format format, Path target) throws IOException, SQLException {
        switch (format) {
            case AVRO -> toAvro(source, target);
            case SEQUENCE -> toSequence(source, target);
            default -> DuckDbSql.convert(source.toString(), Format.TABS, Tables.EVENTS.columns(), target, format);
        }
    }

    private static void toAvro(Path source, Path target) throws IOException {
        Schema schema = SchemaBuilder.record("Event")
                .fields()
                .requiredLong("id")
                .requiredLong("visitor")
                .requiredString("country")
                .requiredInt("shop")
                .requiredInt("product")
                .requiredLong("cents")
                .requiredDouble("score")
                .name("seen")
                .type(LogicalTypes.timestampMicros().addToSchema(Schema.create(Schema.Type.LONG)))
                .noDefault()
                .requiredString("url")
                .endRecord();
        try (BufferedReader lines = Files.newBufferedReader(source);
                var writer = new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(schema))) {
            writer.setCodec(CodecFactory.snappyCodec()).create(schema, target.toFile());
            GenericRecord row = new GenericData.Record(schema);
            for (String line; (line = lines.readLine()) != null; ) {
                String[] values = line.split("\t", -1);
                for (Schema.Field field : schema.getFields()) {
                    row.put(field.pos(), avroValue(field.schema(), values[field.pos()]));
                }
                writer.append(row);
            }
        }
    }

    private static Object avroValue(Schema type, String text) {
        if (type.getLogicalType() != null) {
            return LocalDateTime.parse(text.replace(' ', 'T')).toEpochSecond(ZoneOffset.UTC) * 1_000_000;
        }
        return switch (type.getType()) {
            case INT -> Integer.valueOf(text);
            case LONG -> Long.valueOf(text);
            case DOUBLE -> Double.valueOf(text);
            default -> text;
        };
    }

    /** The key is the event's id, and the value is the rest of its line, with commas. */
    private static void toSequence(Path source, Path target) throws IOException {
        try (BufferedReader lines = Files.newBufferedReader(source);
                var bytes = new FSDataOutputStream(new BufferedOutputStream(Files.newOutputStream(target)), null);
                SequenceFile.Writer writer = SequenceFile.createWriter(
                        new Configuration(),
                        SequenceFile.Writer.stream(bytes),
                        SequenceFile.Writer.keyClass(LongWritable.class),
                        SequenceFile.Writer.valueClass(Text.class),
                        SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE))) {
            for (String line; (line = lines.readLine()) != null; ) {
                String[] parts = line.split("\t", 2);
                writer.append(new LongWritable(Long.parseLong(parts[0])), new Text(parts[1].replace('\t', ',')));
            }
        }
    }
}
