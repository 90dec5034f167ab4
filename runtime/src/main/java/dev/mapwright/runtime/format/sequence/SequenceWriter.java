package dev.mapwright.runtime.format.sequence;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.format.writable.WritablePair;
import dev.mapwright.runtime.output.SyncMarker;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@link WritablePair} records as one SequenceFile. Hadoop's own writer needs a native library for zstd, and
 * takes its sync marker from the clock.
 */
public final class SequenceWriter extends RecordWriter<NullWritable, Bytes> {
    private static final int BLOCK_SIZE = 256 << 10;

    private final OutputStream out;
    private final String keyClass;
    private final String valueClass;
    private final @Nullable Codec codec;
    private final ByteBuilder block = new ByteBuilder();
    private final ByteBuilder keyLengths = new ByteBuilder();
    private final ByteBuilder keys = new ByteBuilder();
    private final ByteBuilder valueLengths = new ByteBuilder();
    private final ByteBuilder values = new ByteBuilder();
    private final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    private byte @Nullable [] marker;
    private long written;
    private int records;

    public SequenceWriter(Configuration configuration, Path file, Schema schema, @Nullable Codec codec)
            throws IOException {
        this.codec = codec;
        keyClass = StandardWritable.of(schema.type(0)).type().getName();
        valueClass = StandardWritable.of(schema.type(1)).type().getName();
        written = header(new byte[SequenceHeader.MARKER_LENGTH]).length;
        out = file.getFileSystem(configuration).create(file, false);
    }

    private byte[] header(byte[] syncMarker) {
        return new SequenceHeader(keyClass, valueClass, codec, codec != null, syncMarker).toBytes();
    }

    /** Where a reader can seek to, to come upon the next record that is written. */
    public long position() {
        return written + block.length();
    }

    @Override
    public void write(NullWritable ignored, Bytes record) throws IOException {
        if (codec == null) {
            block.append(record);
        } else {
            int keyStart = record.start() + WritablePair.PREFIX;
            int keyEnd = WritablePair.keyEnd(record);
            WritablePair.appendLength(keyLengths, keyEnd - keyStart);
            keys.append(record.array(), keyStart, keyEnd);
            WritablePair.appendLength(valueLengths, record.end() - keyEnd);
            values.append(record.array(), keyEnd, record.end());
        }
        records++;
        if (block.length() + keys.length() + values.length() >= BLOCK_SIZE) {
            flush();
        }
    }

    private void flush() throws IOException {
        if (codec != null && records > 0) {
            WritablePair.appendLength(block, records);
            for (ByteBuilder buffer : List.of(keyLengths, keys, valueLengths, values)) {
                moveToBlock(codec, buffer);
            }
        }
        if (marker == null) {
            marker = SyncMarker.of(keyClass + valueClass, block.view(new Bytes()));
            out.write(header(marker));
        }
        if (records > 0) {
            // A compressed block starts with a marker. Plain records end with one, so that their positions hold.
            if (codec != null) {
                writeMarker(marker);
            }
            out.write(block.array(), 0, block.length());
            written += block.length();
            if (codec == null && block.length() >= BLOCK_SIZE) {
                writeMarker(marker);
            }
        }
        block.clear();
        records = 0;
    }

    private void moveToBlock(Codec compression, ByteBuilder buffer) throws IOException {
        compressed.reset();
        try (OutputStream compressor = compression.compress(compressed)) {
            compressor.write(buffer.array(), 0, buffer.length());
        }
        WritablePair.appendLength(block, compressed.size());
        block.appendUnpadded(compressed.toByteArray(), 0, compressed.size());
        buffer.clear();
    }

    private void writeMarker(byte[] syncMarker) throws IOException {
        byte[] escaped = ByteBuffer.allocate(Integer.BYTES + syncMarker.length)
                .putInt(SequenceHeader.ESCAPE)
                .put(syncMarker)
                .array();
        out.write(escaped);
        written += escaped.length;
    }

    @Override
    public void close(TaskAttemptContext context) throws IOException {
        try (out) {
            flush();
        }
    }
}
