package dev.mapwright.runtime.input.stored;

import dev.mapwright.runtime.codec.BulkInputStream;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/** A window that moves over a binary file. Values are read where they lie in its array, which is padded. */
public final class StoredFile implements Closeable {
    private static final int READ_AHEAD = 64 << 10;

    private final FSDataInputStream in;
    private final Path path;
    private final String kind;
    private final long length;
    private final int readAhead;
    private byte[] array = new byte[Bytes.PADDING];
    private long arrayOffset;
    private int position;
    private int limit;

    /** The kind is what the file should be, as in {@code an Avro file}. */
    StoredFile(FilePiece piece, String kind, Configuration configuration) throws IOException {
        this.path = piece.path();
        this.kind = kind;
        length = piece.cut() == FilePiece.Cut.WHOLE
                ? piece.length()
                : path.getFileSystem(configuration).getFileStatus(path).getLen();
        readAhead = READ_AHEAD;
        in = InputFiles.open(path, configuration);
    }

    private StoredFile(StoredFile other, int readAhead) {
        in = other.in;
        path = other.path;
        kind = other.kind;
        length = other.length;
        this.readAhead = readAhead;
    }

    /** Another window on the same open file, which needs no closing. */
    public StoredFile windowAt(long offset, int bytesAhead) {
        StoredFile window = new StoredFile(this, bytesAhead);
        window.seek(offset);
        return window;
    }

    /** The bytes from here on, for a library that reads streams. Reading them moves the window. */
    public InputStream asStream() {
        return new BulkInputStream() {
            @Override
            protected int readSome(byte[] target, int start, int count) throws IOException {
                int taken = take(count);
                System.arraycopy(array, taken, target, start, count);
                return count;
            }
        };
    }

    public Path path() {
        return path;
    }

    public String name() {
        return InputFiles.describe(path);
    }

    public long length() {
        return length;
    }

    /** The offset in the file of the next byte. */
    public long offset() {
        return arrayOffset + position;
    }

    public void seek(long offset) {
        if (offset >= arrayOffset && offset <= arrayOffset + limit) {
            position = (int) (offset - arrayOffset);
        } else {
            arrayOffset = offset;
            position = 0;
            limit = 0;
        }
    }

    /** The array that holds what was last taken, until more is. */
    public byte[] array() {
        return array;
    }

    /** Moves past so many bytes, and returns where they start in the {@link #array}. */
    public int take(long count) throws IOException {
        if (count < 0 || count > limit - position) {
            fill(count);
        }
        int start = position;
        position += (int) count;
        return start;
    }

    private void fill(long count) throws IOException {
        checkRange(offset(), count);
        int wanted = (int) Math.min(count + readAhead, length - offset());
        int kept = limit - position;
        byte[] target = wanted + Bytes.PADDING > array.length ? new byte[wanted + wanted / 8 + Bytes.PADDING] : array;
        System.arraycopy(array, position, target, 0, kept);
        array = target;
        arrayOffset += position;
        position = 0;
        limit = wanted;
        readAt(arrayOffset + kept, array, kept, wanted - kept);
    }

    /** Refuses a range that the file states, before memory is set aside for it. */
    private void checkRange(long offset, long count) throws JobException {
        if (offset < 0 || count < 0 || count > length - offset) {
            throw damaged("it ends too soon");
        }
        if (count > ByteBuilder.MAX_LENGTH) {
            throw damaged("it has a block of more than 1 GB");
        }
    }

    private void readAt(long offset, byte[] target, int start, int count) throws IOException {
        try {
            in.seek(offset);
            in.readFully(target, start, count);
        } catch (EOFException shrunk) {
            throw damaged("it ends too soon");
        }
    }

    public int readByte() throws IOException {
        int start = take(1);
        return array[start];
    }

    public int readInt() throws IOException {
        int start = take(Integer.BYTES);
        return (int) (EightBytes.getBigEndian(array, start) >> Integer.SIZE);
    }

    public byte[] readBytes(long count) throws IOException {
        int start = take(count);
        return Arrays.copyOfRange(array, start, position);
    }

    /** Moves past the next bytes, and tells whether they are the expected ones. */
    public boolean takeIs(byte[] expected) throws IOException {
        int start = take(expected.length);
        return Arrays.equals(array, start, position, expected, 0, expected.length);
    }

    /** Moves past the bytes that start every file of its kind. */
    public void takeMagic(byte[] magic) throws IOException {
        if (length < magic.length || !takeIs(magic)) {
            throw new JobException(name() + " is not " + kind + "; check the input's path and format");
        }
    }

    /** Moves to the first marker that starts in a range of offsets, if there is one. */
    public boolean find(byte[] marker, long from, long to) throws IOException {
        long end = Math.min(to, length - marker.length + 1);
        for (long offset = from; offset < end; offset++) {
            seek(offset);
            if (takeIs(marker)) {
                seek(offset);
                return true;
            }
        }
        return false;
    }

    /** How far through a piece of the file the window is, from 0 to 1. */
    public float progressIn(FilePiece piece) {
        return Math.max(0, Math.min(1, (offset() - piece.start()) / (float) piece.length()));
    }

    public JobException damaged(String detail) {
        return new JobException(name() + " is truncated or corrupt: " + detail);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
