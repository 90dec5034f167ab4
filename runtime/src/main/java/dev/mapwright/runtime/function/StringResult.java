package dev.mapwright.runtime.function;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;

/** The reused result of a function that gives a string: a view of an argument, or text that it builds. */
public final class StringResult {
    public static final int MAX_BYTES = 64 << 20;

    private final ByteBuilder builder = new ByteBuilder();
    private final Utf8 result = new Utf8();

    /** Refuses a string that would be too long. Call it before the string is built. */
    public static void checkLength(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new BadRecordException("a string would be longer than " + (MAX_BYTES >> 20) + " MB");
        }
    }

    /** Appends a range, unless that would make the string too long. */
    public static void append(ByteBuilder out, byte[] array, int start, int end) {
        checkLength((long) out.length() + end - start);
        out.append(array, start, end);
    }

    public static void append(ByteBuilder out, Bytes text) {
        append(out, text.array(), text.start(), text.end());
    }

    public ByteBuilder begin() {
        return builder.clear();
    }

    /** What was appended since {@link #begin}. */
    public Utf8 built() {
        return builder.view(result);
    }

    /** A range of a text's array. */
    public Utf8 view(Utf8 text, int start, int end) {
        result.set(text.array(), start, end);
        return result;
    }
}
