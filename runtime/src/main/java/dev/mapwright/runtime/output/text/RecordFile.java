package dev.mapwright.runtime.output.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** A file of records of text, which arrive as UTF-8 with their line ends. */
public final class RecordFile extends RecordWriter<NullWritable, Bytes> {
    private static final int BUFFER_SIZE = 64 << 10;

    private final OutputStream out;
    private final @Nullable Writer encoder;
    private final byte[] buffer = new byte[BUFFER_SIZE + Bytes.PADDING];
    private int length;

    private RecordFile(OutputStream out, Charset charset) {
        this.out = out;
        this.encoder = charset.equals(UTF_8) ? null : new OutputStreamWriter(out, charset.newEncoder());
    }

    /** Creates a file, with the suffix of the output's compression after its name. */
    public static RecordFile create(Configuration configuration, Path file, Charset charset) throws IOException {
        Optional<Codec> codec =
                FileRowOutputFormat.COMPRESSION.find(configuration).map(Codec::named);
        Path path =
                FileRowOutputFormat.withExtension(file, codec.map(Codec::suffix).orElse(""));
        OutputStream stored = path.getFileSystem(configuration).create(path, false);
        return new RecordFile(codec.isPresent() ? codec.get().compress(stored) : stored, charset);
    }

    @Override
    public void write(NullWritable key, Bytes record) throws IOException {
        int count = record.length();
        if (count > BUFFER_SIZE - length) {
            flush();
            if (count > BUFFER_SIZE) {
                store(record.array(), record.start(), count);
                return;
            }
        }
        EightBytes.copy(record.array(), record.start(), buffer, length, count);
        length += count;
    }

    private void flush() throws IOException {
        store(buffer, 0, length);
        length = 0;
    }

    private void store(byte[] array, int start, int count) throws IOException {
        if (encoder == null) {
            out.write(array, start, count);
        } else {
            encoder.write(new String(array, start, count, UTF_8));
        }
    }

    @Override
    public void close(TaskAttemptContext context) throws IOException {
        Closeable file = encoder == null ? out : encoder;
        try (file) {
            flush();
        }
    }
}
