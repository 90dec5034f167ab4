package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Utf8;

/** The end of a string. */
public final class Right {
    private final Substring substring = new Substring();

    @SpecFunction(
            value = "right(s string, count long) -> string",
            description = "The last `count` characters; when it is negative, all but that many at the start.",
            example = "right('héllo', 2) => lo")
    public Utf8 of(Utf8 text, long count) {
        return substring.between(
                text, count < 0 ? -Math.max(count, -Long.MAX_VALUE) : Strings.length(text) - count, Long.MAX_VALUE);
    }
}
