package dev.mapwright.runtime.format.sequence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.format.writable.WritablePair;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** What a SequenceFile says before its records. */
@SuppressWarnings("ArrayRecordComponent")
record SequenceHeader(
        String keyClass, String valueClass, @Nullable Codec codec, boolean hasBlocks, byte[] marker) {
    /** Stands where a record's length would, before a marker. */
    static final int ESCAPE = -1;

    static final int MARKER_LENGTH = 16;

    private static final String MAGIC = "SEQ";
    private static final int VERSION = 6;
    private static final int VERSION_WITH_BLOCKS = 4;

    static SequenceHeader read(StoredFile file) throws IOException {
        file.takeMagic(MAGIC.getBytes(UTF_8));
        int version = file.readByte();
        if (version < VERSION_WITH_BLOCKS || version > VERSION) {
            throw new JobException(
                    file.name() + " is not a SequenceFile of versions 4 to 6; check the input's path and format");
        }
        String keyClass = readText(file);
        String valueClass = readText(file);
        boolean isCompressed = file.readByte() != 0;
        boolean hasBlocks = file.readByte() != 0;
        Codec codec = null;
        if (isCompressed) {
            codec = version == VERSION_WITH_BLOCKS ? Codec.DEFLATE : codecOf(readText(file), file);
        }
        for (long texts = version == VERSION ? 2L * file.readInt() : 0; texts > 0; texts--) {
            readText(file); // The metadata's names and values.
        }
        return new SequenceHeader(
                keyClass, valueClass, codec, isCompressed && hasBlocks, file.readBytes(MARKER_LENGTH));
    }

    private static Codec codecOf(String className, StoredFile file) throws JobException {
        String name = className.replace(".DeflateCodec", ".DefaultCodec");
        return Arrays.stream(Codec.values())
                .filter(codec -> codec.hadoopClassName().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new JobException(file.name() + " is compressed with " + BadRecordException.quote(className)
                                + ", which is not built in; put that codec in jars, and read the file with format: custom and class:"
                                + " org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat"));
    }

    private static String readText(StoredFile file) throws IOException {
        return new String(file.readBytes(readLength(file)), UTF_8);
    }

    static long readLength(StoredFile file) throws IOException {
        int size = WritableUtils.decodeVIntSize((byte) file.readByte());
        file.seek(file.offset() - 1);
        int start = file.take(size);
        return StandardWritable.variableLong(file.array(), start);
    }

    byte[] toBytes() {
        ByteBuilder out = new ByteBuilder().append(MAGIC).append(VERSION);
        appendName(out, keyClass);
        appendName(out, valueClass);
        out.append(codec == null ? 0 : 1).append(hasBlocks ? 1 : 0);
        if (codec != null) {
            appendName(out, codec.hadoopClassName());
        }
        WritablePair.appendFixed(out, 0, Integer.BYTES); // No metadata.
        return out.appendUnpadded(marker, 0, marker.length).view(new Bytes()).toArray();
    }

    private static void appendName(ByteBuilder out, String asciiName) {
        WritablePair.appendLength(out, asciiName.length());
        out.append(asciiName);
    }
}
