package dev.mapwright.runtime.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.stored.Expander;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;

/**
 * The blocks whose preceding sync marker starts in a piece. Avro's own reader would take a truncated block for the end
 * of the file.
 */
final class AvroBlocks implements Closeable {
    private static final List<String> CODECS = List.of("null", "deflate", "snappy", "bzip2", "zstandard");

    private final StoredFile file;
    private final FilePiece piece;
    private final Expander expander;
    private final ByteBuilder expanded = new ByteBuilder();
    private final Map<String, String> metadata = new HashMap<>();
    private final String codec;
    private final byte[] marker;
    private long blockOffset;

    AvroBlocks(StoredFile file, FilePiece piece) throws IOException {
        this.file = file;
        this.piece = piece;
        expander = new Expander(file);
        file.takeMagic(DataFileConstants.MAGIC);
        for (long count = readLong(file); count != 0; count = readLong(file)) {
            if (count < 0) {
                readLong(file); // The entries' size in bytes.
            }
            for (long left = Math.abs(count); left > 0; left--) {
                metadata.put(readText(file), readText(file));
            }
        }
        codec = metadata.getOrDefault(DataFileConstants.CODEC, "null");
        if (!CODECS.contains(codec)) {
            throw new JobException(file.name() + " is compressed with " + BadRecordException.quote(codec)
                    + "; the Avro codecs that can be read are " + String.join(", ", CODECS));
        }
        long firstMarker = file.offset();
        marker = file.readBytes(DataFileConstants.SYNC_SIZE);
        if (!file.windowAt(file.length() - marker.length, 0).takeIs(marker)) {
            throw file.damaged("it does not end with its sync marker");
        }
        boolean hasBlocks = file.find(marker, Math.max(firstMarker, piece.start()), piece.end());
        file.seek(hasBlocks ? file.offset() + marker.length : file.length());
    }

    private static String readText(StoredFile file) throws IOException {
        return new String(file.readBytes(readLong(file)), UTF_8);
    }

    private static long readLong(StoredFile file) throws IOException {
        long zigzag = 0;
        for (int shift = 0, next = -1; next < 0; shift += 7) {
            next = file.readByte();
            zigzag |= (next & 0x7FL) << shift;
        }
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** Names are not validated, since other writers allow more than Java's does. */
    @SuppressWarnings("deprecation") // The one way to say so in both Hadoop's version of Avro and the latest.
    Schema schema() throws JobException {
        try {
            return Schema.parse(metadata.getOrDefault(DataFileConstants.SCHEMA, ""), false);
        } catch (RuntimeException fault) {
            throw file.damaged(
                    "its schema cannot be read: " + BadRecordException.quote(String.valueOf(fault.getMessage())));
        }
    }

    /** Points the decoder at the next block, and returns its number of records, or -1 after the last. */
    long next(AvroDecoder decoder) throws IOException {
        if (file.offset() == file.length() || file.offset() - marker.length >= piece.end()) {
            return -1;
        }
        blockOffset = file.offset();
        long count = readLong(file);
        long size = readLong(file);
        if (count < 0 || size < 0) {
            throw damagedBlock("has an impossible size");
        }
        int start = file.take(size + marker.length);
        int end = start + (int) size;
        if (!Arrays.equals(file.array(), end, end + marker.length, marker, 0, marker.length)) {
            throw damagedBlock("does not end with the sync marker");
        }
        if (codec.equals("null")) {
            decoder.moveTo(file.array(), start, end);
        } else {
            expand(file.array(), start, end - start);
            decoder.moveTo(expanded.array(), 0, expanded.length());
        }
        return count;
    }

    private void expand(byte[] array, int start, int length) throws IOException {
        switch (codec) {
            case "deflate" -> expander.inflate(false, array, start, length, expanded);
            case "bzip2" -> expander.expand(Codec.BZIP2, array, start, length, expanded);
            case "zstandard" -> expander.expand(Codec.ZSTD, array, start, length, expanded);
            default -> {
                int compressed = Math.max(0, length - Integer.BYTES);
                expander.expandSnappy(array, start, compressed, expanded);
                CRC32 checksum = new CRC32();
                checksum.update(expanded.array(), 0, expanded.length());
                if (checksum.getValue() != EightBytes.getBigEndian(array, start + compressed) >>> Integer.SIZE) {
                    throw damagedBlock("fails its checksum");
                }
            }
        }
    }

    JobException damagedBlock(String fault) {
        return file.damaged("the block at byte " + blockOffset + " " + fault);
    }

    String fileName() {
        return file.name();
    }

    long blockOffset() {
        return blockOffset;
    }

    float progress() {
        return file.progressIn(piece);
    }

    @Override
    public void close() throws IOException {
        expander.close();
        file.close();
    }
}
