package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.output.SyncMarker;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes rows as Avro container files. */
public final class AvroOutputFormat extends FileRowOutputFormat {
    private static final int BLOCK_SIZE = 128 << 10;

    @Override
    public void checkOutputSpecs(JobContext context) throws IOException {
        codec(context.getConfiguration());
    }

    private static CodecFactory codec(Configuration configuration) throws JobException {
        Optional<Codec> codec = COMPRESSION.find(configuration).map(Codec::named);
        if (codec.isEmpty()) {
            return CodecFactory.nullCodec();
        }
        return switch (codec.get()) {
            case GZIP, DEFLATE -> CodecFactory.deflateCodec(CodecFactory.DEFAULT_DEFLATE_LEVEL);
            case BZIP2 -> CodecFactory.bzip2Codec();
            case SNAPPY -> CodecFactory.snappyCodec();
            case ZSTD -> new ZstandardBlocks();
            case LZ4 -> throw new JobException("Avro has no lz4 codec; use compression: snappy, zstd, gzip or bzip2");
        };
    }

    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new AvroRowWriter();
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        Configuration configuration = context.getConfiguration();
        return new Container(
                AvroSchemas.of(COLUMNS.get(configuration)),
                codec(configuration),
                file.getFileSystem(configuration).create(withExtension(file, ".avro"), false));
    }

    /** Its header waits for the first record, which its sync marker is made from. */
    private static final class Container extends RecordWriter<NullWritable, Bytes> {
        private final DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>());
        private final Schema schema;
        private final OutputStream out;
        private boolean hasHeader;

        Container(Schema schema, CodecFactory codec, OutputStream out) {
            this.schema = schema;
            this.out = out;
            writer.setCodec(codec).setSyncInterval(BLOCK_SIZE).setFlushOnEveryBlock(false);
        }

        private void ensureHeader(Bytes firstRecord) throws IOException {
            if (!hasHeader) {
                hasHeader = true;
                writer.create(schema, out, SyncMarker.of(schema.toString(), firstRecord));
            }
        }

        @Override
        public void write(NullWritable ignored, Bytes record) throws IOException {
            ensureHeader(record);
            writer.appendEncoded(ByteBuffer.wrap(record.array(), record.start(), record.length()));
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
            try (out;
                    writer) {
                ensureHeader(new Bytes());
            }
        }
    }
}
