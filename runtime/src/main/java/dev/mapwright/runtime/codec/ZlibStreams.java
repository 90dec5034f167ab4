package dev.mapwright.runtime.codec;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads zlib streams that follow one another, where InflaterInputStream would stop after the first. */
final class ZlibStreams extends BulkInputStream {
    private final InputStream in;
    private final Inflater inflater = new Inflater();
    private final ByteBuffer input = ByteBuffer.allocate(16 << 10).limit(0);

    ZlibStreams(InputStream in) {
        this.in = in;
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
        while (true) {
            if (!input.hasRemaining()) {
                input.clear().limit(Math.max(0, in.read(input.array())));
            }
            boolean hasInput = input.hasRemaining();
            if (inflater.finished()) {
                if (!hasInput) {
                    return -1;
                }
                inflater.reset();
            }
            inflater.setInput(input);
            try {
                int count = inflater.inflate(target, offset, length);
                if (count > 0) {
                    return count;
                }
            } catch (DataFormatException fault) {
                throw new IOException(fault.getMessage(), fault);
            }
            if (inflater.needsDictionary()) {
                throw new IOException("it needs a dictionary");
            }
            if (!hasInput && !inflater.finished()) {
                throw new EOFException();
            }
        }
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        in.close();
    }
}
