package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.Utf8;

/** A part of a string, as a view of it. */
public final class Substring {
    /** Beyond any string, and small enough to add without overflow. */
    private static final long FAR = 1L << 61;

    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "substr(s string, start position, count long) -> string",
            description =
                    "`count` characters from `start` on, or all the rest. A negative `start` counts from the end, and a negative `count` takes those before it.",
            example = "substr('héllo', 2, 3) => éll")
    public Utf8 of(Utf8 text, long start, long count) {
        long first = start < 0 ? Strings.length(text) + near(start) : near(start) - 1;
        long other = first + near(count);
        return between(text, Math.min(first, other), Math.max(first, other));
    }

    @SpecFunction("substr(s string, start position) -> string")
    public Utf8 of(Utf8 text, long start) {
        return between(text, start < 0 ? Strings.length(text) + start : start - 1, Long.MAX_VALUE);
    }

    /** The code points from one index up to another, as far as they exist. */
    Utf8 between(Utf8 text, long from, long to) {
        long skipped = Math.max(from, 0);
        int start = CodePoints.skip(text.array(), text.start(), text.end(), skipped);
        long count = Math.max(to, skipped) - skipped;
        return result.view(
                text,
                start,
                count >= text.end() - start ? text.end() : CodePoints.skip(text.array(), start, text.end(), count));
    }

    private static long near(long value) {
        return Math.max(-FAR, Math.min(value, FAR));
    }
}
