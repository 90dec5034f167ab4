package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Utf8;

/** The start of a string. */
public final class Left {
    private final Substring substring = new Substring();

    @SpecFunction(
            value = "left(s string, count long) -> string",
            description = "The first `count` characters; when it is negative, all but that many at the end.",
            example = "left('héllo', 2) => hé")
    public Utf8 of(Utf8 text, long count) {
        return substring.between(text, 0, count < 0 ? Strings.length(text) + count : count);
    }
}
