package dev.mapwright.runtime.sort;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.value.ByteBuilder;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** A temporary local file of blocks. It is made on first use, and is gone when closed or when the process dies. */
public final class SpillFile implements Closeable {
    private final ByteBuffer header = ByteBuffer.allocate(Integer.BYTES);
    private @Nullable FileChannel channel;
    private long length;

    public long length() {
        return length;
    }

    public void append(ByteBuilder block) throws IOException {
        try {
            write(header.clear().putInt(0, block.length()));
            write(ByteBuffer.wrap(block.array(), 0, block.length()));
        } catch (IOException failure) {
            throw new IOException(
                    "cannot write a temporary file in " + System.getProperty("java.io.tmpdir") + ": "
                            + failure.getMessage(),
                    failure);
        }
    }

    private void write(ByteBuffer bytes) throws IOException {
        if (channel == null) {
            channel = FileChannel.open(
                    Files.createTempFile("mapwright-", ".spill"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        while (bytes.hasRemaining()) {
            length += channel.write(bytes, length);
        }
    }

    /** The blocks that were appended between two values of {@link #length}. */
    public BlockCursor.Source blocks(long from, long to) {
        return new BlockCursor.Source() {
            private long position = from;

            @Override
            public boolean fill(ByteBuilder block) throws IOException {
                if (position == to) {
                    return false;
                }
                read(header.clear());
                int size = header.getInt(0);
                read(ByteBuffer.wrap(block.reserve(size), 0, size));
                block.setLength(size);
                return true;
            }

            private void read(ByteBuffer bytes) throws IOException {
                while (bytes.hasRemaining()) {
                    int count = requireNonNull(channel).read(bytes, position);
                    if (count < 0) {
                        throw new EOFException("a temporary file was cut short");
                    }
                    position += count;
                }
            }
        };
    }

    public void clear() throws IOException {
        if (channel != null && length > 0) {
            channel.truncate(0);
        }
        length = 0;
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
