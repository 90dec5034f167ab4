package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A text file, and the settings that say how it is cut into records. */
public final class TextFile {
    private final Configuration configuration;
    private final Path path;
    private final long length;
    private final Optional<Codec> codec;
    private final Optional<Literal> recordSeparator;
    private final Optional<Literal> comment;
    private final int maxRecordLength;
    private final AtomicReference<byte @Nullable []> spareBuffer;
    private Charset charset;

    public TextFile(Configuration configuration, Path path, long length) throws JobException {
        this(configuration, path, length, new AtomicReference<>());
    }

    TextFile(Configuration configuration, Path path, long length, AtomicReference<byte @Nullable []> spareBuffer)
            throws JobException {
        this.configuration = configuration;
        this.path = path;
        this.length = length;
        this.spareBuffer = spareBuffer;
        codec = Codec.ofFile(path);
        recordSeparator =
                TextRowInputFormat.RECORD_SEPARATOR.find(configuration).map(Literal::new);
        comment = TextRowInputFormat.COMMENT
                .find(configuration)
                .filter(text -> !text.isEmpty())
                .map(Literal::new);
        maxRecordLength = (int) Math.min(TextRowInputFormat.MAX_RECORD_LENGTH.get(configuration), 1 << 29);
        charset = Encodings.named(TextRowInputFormat.ENCODING.get(configuration));
    }

    public Configuration configuration() {
        return configuration;
    }

    /** Its name in messages. */
    public String name() {
        return InputFiles.describe(path);
    }

    public Optional<Literal> comment() {
        return comment;
    }

    public int maxRecordLength() {
        return maxRecordLength;
    }

    /** A finder of line ends or of the record separator, which knows nothing of quotes. */
    public RecordEnds plainEnds() {
        return recordSeparator.isPresent() ? new SeparatorEnds(recordSeparator.get(), false) : new LineEnds();
    }

    /** Reads the records between two offsets. */
    public TextRecords records(long from, long to, RecordEnds ends) throws IOException {
        return new TextRecords(this, content(from, to), ends);
    }

    /** The offset after the first sure line end or record separator from a position on, or the file's end. */
    public long afterTerminator(long position) throws IOException {
        RecordEnds ends = recordSeparator.isPresent() ? new SeparatorEnds(recordSeparator.get(), true) : new LineEnds();
        try (TextRecords records = records(position - 1, Long.MAX_VALUE, ends)) {
            records.advance();
            return records.nextOffset();
        }
    }

    /** Opens the file as it is stored. */
    public FSDataInputStream openStored() throws IOException {
        return InputFiles.open(path, configuration);
    }

    public InputStream openDecompressed() throws IOException {
        return new OffsetRange(this, 0, Long.MAX_VALUE);
    }

    /** Opens all of it as UTF-8 without a byte-order mark. What was invalid stays invalid. */
    public InputStream openAsUtf8() throws IOException {
        return content(0, Long.MAX_VALUE);
    }

    /** The encoding, which a byte-order mark changes once the file's start has been read. */
    public Charset charset() {
        return charset;
    }

    /** Says where the record at an offset is. Lines are counted only as far as takes about a second. */
    String describe(long offset) throws IOException {
        if (offset > (codec.isPresent() ? 16L : 256L) << 20) {
            return name() + ", byte " + offset;
        }
        long number = 1;
        try (TextRecords records = records(0, offset, plainEnds())) {
            while (records.advance()) {
                number++;
            }
        }
        return name() + (endsAtLines() ? ", line " : ", record ") + number;
    }

    TextContent content(long from, long to) throws IOException {
        return new TextContent(this, new OffsetRange(this, from, to), to);
    }

    void setCharset(Charset charset) {
        this.charset = charset;
    }

    public Path path() {
        return path;
    }

    /** The stored length, or that of as much as a task knows of. */
    long length() {
        return length;
    }

    Optional<Codec> codec() {
        return codec;
    }

    boolean endsAtLines() {
        return recordSeparator.isEmpty();
    }

    byte[] borrowBuffer() {
        byte[] spare = spareBuffer.getAndSet(null);
        return spare == null ? new byte[TextRecords.BUFFER_SIZE + TextRecords.PADDING] : spare;
    }

    void returnBuffer(byte[] buffer) {
        if (buffer.length == TextRecords.BUFFER_SIZE + TextRecords.PADDING) {
            spareBuffer.set(buffer);
        }
    }
}
