package dev.mapwright.runtime.input.stored;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.Snappy;

/** Decompresses one block of a file after another, each into a builder that it empties first. */
public final class Expander implements Closeable {
    private static final int STEP = 4 << 10;

    private final StoredFile file;
    private @Nullable Inflater inflater;

    public Expander(StoredFile file) {
        this.file = file;
    }

    /** Expands a block that is framed as a whole file of that codec is. */
    public void expand(Codec codec, byte[] array, int start, int length, ByteBuilder out) throws IOException {
        out.clear();
        if (length == 0) {
            return;
        }
        if (codec == Codec.DEFLATE) {
            inflate(true, array, start, length, out);
            return;
        }
        try (InputStream in = codec.decompress(new ByteArrayInputStream(array, start, length), file.name())) {
            for (int count = 0; count >= 0; count = in.read(room(out), out.length(), roomLength(out))) {
                out.setLength(out.length() + count);
            }
        }
    }

    /** Expands deflated data, which has zlib's header and checksum either in every block of the file or in none. */
    public void inflate(boolean isZlib, byte[] array, int start, int length, ByteBuilder out) throws JobException {
        if (inflater == null) {
            inflater = new Inflater(!isZlib);
        }
        inflater.reset();
        inflater.setInput(array, start, length);
        out.clear();
        try {
            while (!inflater.finished()) {
                int count = inflater.inflate(room(out), out.length(), roomLength(out));
                if (count == 0 && !inflater.finished()) {
                    throw file.damaged("a compressed block ends too soon");
                }
                out.setLength(out.length() + count);
            }
        } catch (DataFormatException fault) {
            throw file.damaged("a block cannot be decompressed: " + fault.getMessage());
        }
    }

    /** Expands a raw Snappy block. */
    public void expandSnappy(byte[] array, int start, int length, ByteBuilder out) throws JobException {
        try {
            // The native code trusts the size that the block states, and no block grows more than 32 times.
            int size = Snappy.uncompressedLength(array, start, length);
            if (size < 0 || size > Math.min(32L * length, ByteBuilder.MAX_LENGTH)) {
                throw new IOException("it states an impossible size");
            }
            out.setLength(Snappy.uncompress(array, start, length, out.clear().reserve(size), 0));
        } catch (IOException fault) {
            throw file.damaged("a block cannot be decompressed: " + fault.getMessage());
        }
    }

    private byte[] room(ByteBuilder out) throws JobException {
        if (out.length() > ByteBuilder.MAX_LENGTH - STEP) {
            throw file.damaged("it has a block of more than 1 GB");
        }
        return out.reserve(STEP);
    }

    private static int roomLength(ByteBuilder out) {
        return out.array().length - Bytes.PADDING - out.length();
    }

    @Override
    public void close() {
        if (inflater != null) {
            inflater.end();
        }
    }
}
