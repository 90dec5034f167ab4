package dev.mapwright.runtime.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.codec.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/**
 * Turns a stream in another encoding into UTF-8. Invalid bytes become a byte that UTF-8 never has, so that they make
 * one bad record. It decodes no further than it is read, so {@link #consumed} maps positions back exactly.
 */
final class Transcoder extends BulkInputStream {
    private static final byte INVALID = (byte) 0xFF;
    private static final int MAX_CHARS = 4096;
    private static final int MAX_BYTES_OF_CHAR = 3;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final ByteBuffer input = ByteBuffer.allocate(16 << 10).limit(0);
    private final CharBuffer chars = CharBuffer.allocate(MAX_CHARS);
    private final ByteBuffer output =
            ByteBuffer.allocate(MAX_CHARS * MAX_BYTES_OF_CHAR).limit(0);
    private long received;
    private boolean isAtEnd;

    Transcoder(InputStream in, Charset charset) {
        this.in = in;
        this.decoder = charset.newDecoder();
    }

    /** How many of the stream's own bytes have been decoded. */
    long consumed() {
        return received - input.remaining();
    }

    @Override
    protected int readSome(byte[] target, int offset, int length) throws IOException {
        if (!output.hasRemaining()) {
            output.clear();
            decode(Math.max(1, Math.min(MAX_CHARS, length / MAX_BYTES_OF_CHAR)));
            output.flip();
        }
        int count = Math.min(length, output.remaining());
        output.get(target, offset, count);
        return count == 0 ? -1 : count;
    }

    private void decode(int maxChars) throws IOException {
        chars.clear().limit(maxChars);
        while (true) {
            CoderResult result = decoder.decode(input, chars, isAtEnd);
            if (chars.position() > 0) {
                chars.flip();
                while (encoder.reset().encode(chars, output, true).isError()) {
                    chars.get();
                    output.put(INVALID);
                }
                return;
            } else if (result.isError()) {
                skipInvalid(result.length());
                output.put(INVALID);
                return;
            } else if (result.isOverflow()) {
                chars.limit(chars.limit() + 1); // A surrogate pair needs two.
            } else if (isAtEnd) {
                // A decoder may hold a last character back.
                decoder.flush(chars);
                decoder.reset();
                if (chars.position() == 0) {
                    return;
                }
            } else {
                input.compact();
                int count = in.read(input.array(), input.position(), input.remaining());
                isAtEnd = count < 0;
                received += Math.max(0, count);
                input.position(input.position() + Math.max(0, count)).flip();
            }
        }
    }

    /** A decoder may count a line end or separator as part of the invalid sequence before it. */
    private void skipInvalid(int length) {
        String name = decoder.charset().name();
        int count = name.startsWith("UTF-16") ? Math.min(length, 2) : name.startsWith("UTF-32") ? length : 1;
        while (!name.startsWith("UTF-") && count < length && (input.get(input.position() + count) & 0xFF) >= '@') {
            count++;
        }
        input.position(input.position() + count);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
