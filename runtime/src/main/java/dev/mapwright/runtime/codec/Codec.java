package dev.mapwright.runtime.codec;

import dev.mapwright.runtime.codec.lz4.Lz4;
import dev.mapwright.runtime.codec.zstd.Zstandard;
import dev.mapwright.runtime.config.JobException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;
import org.apache.hadoop.fs.Path;

/** A kind of compression. What it writes is what Hadoop's codec of that name reads. */
public enum Codec {
    GZIP(".gz", "GzipCodec"),
    BZIP2(".bz2", "BZip2Codec"),
    DEFLATE(".deflate", "DefaultCodec"),
    SNAPPY(".snappy", "SnappyCodec"),
    LZ4(".lz4", "Lz4Codec"),
    ZSTD(".zst", "ZStandardCodec");

    private static final int BUFFER_SIZE = 16 << 10;
    private static final int SNAPPY_FRAME_MAGIC = 0xFF060000;
    private static final int LZ4_FRAME_MAGIC = 0x04224D18;
    private static final int ZSTD_FRAME_MAGIC = 0x28B52FFD;
    private static final int SKIPPABLE_FRAME_MAGIC = 0x502A4D18;
    private static final int SKIPPABLE_FRAME_MASK = 0xF0FFFFFF;

    private final String suffix;
    private final String hadoopClass;

    Codec(String suffix, String hadoopClass) {
        this.suffix = suffix;
        this.hadoopClass = hadoopClass;
    }

    /** The codec that a spec's {@code compression} names. */
    public static Codec named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The codec that a file's suffix names, in any case. */
    public static Optional<Codec> ofFile(Path file) {
        String name = file.getName().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(codec -> name.endsWith(codec.suffix))
                .findFirst();
    }

    /** The suffix of its files, with the dot. */
    public String suffix() {
        return suffix;
    }

    /** The name of Hadoop's class for it, which a SequenceFile's header holds. */
    public String hadoopClassName() {
        return "org.apache.hadoop.io.compress." + hadoopClass;
    }

    /** Decompresses a stream, and closes it when closed. Faults are JobExceptions that give the file's name. */
    public InputStream decompress(InputStream stored, String fileName) {
        return new ArchiveStream(this, fileName, stored, () -> open(new BufferedInputStream(stored, BUFFER_SIZE)));
    }

    /** Compresses into a stream. Closing the result finishes the archive and closes that stream. */
    public OutputStream compress(OutputStream stored) throws IOException {
        return switch (this) {
            case GZIP -> new GZIPOutputStream(stored, BUFFER_SIZE);
            case BZIP2 -> new BZip2CompressorOutputStream(new BufferedOutputStream(stored, BUFFER_SIZE));
            case DEFLATE -> new DeflaterOutputStream(new BufferedOutputStream(stored, BUFFER_SIZE));
            case SNAPPY -> new HadoopBlocksOutput(stored, SnappyBlocks::compress);
            case LZ4 -> new HadoopBlocksOutput(stored, Lz4::compressBlock);
            case ZSTD -> Zstandard.compress(stored);
        };
    }

    private InputStream open(BufferedInputStream in) throws IOException {
        in.mark(Integer.BYTES);
        int magic = new DataInputStream(in).readInt();
        in.reset();
        boolean isSkippable = (magic & SKIPPABLE_FRAME_MASK) == SKIPPABLE_FRAME_MAGIC;
        return switch (this) {
            // The JDK's own gzip reader takes a damaged later member for the end of the file.
            case GZIP -> new GzipCompressorInputStream(in, true);
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case DEFLATE -> new ZlibStreams(in);
            case SNAPPY ->
                magic == SNAPPY_FRAME_MAGIC
                        ? new FramedSnappyCompressorInputStream(in)
                        : new HadoopBlocksInput(in, SnappyBlocks::decompress);
            case LZ4 ->
                magic == LZ4_FRAME_MAGIC || isSkippable
                        ? Lz4.decompressFrames(in)
                        : new HadoopBlocksInput(in, Lz4::decompressBlock);
            case ZSTD -> {
                if (magic != ZSTD_FRAME_MAGIC && !isSkippable) {
                    throw new IOException("it does not start as zstd data does");
                }
                yield Zstandard.decompress(in);
            }
        };
    }

    JobException damaged(String fileName, Exception fault) {
        if (fault instanceof JobException known) {
            return known;
        }
        String detail =
                fault instanceof EOFException || fault.getMessage() == null ? "it ends too soon" : fault.getMessage();
        return new JobException(
                fileName + " is truncated or corrupt, or is not " + name().toLowerCase(Locale.ROOT) + " data: "
                        + detail,
                fault);
    }
}
