package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;

/** A string in lower case. */
public final class Lower {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "lower(s string) -> string",
            description = "The string in lower case, whatever the locale.",
            example = "lower('ÉCOLE') => école")
    public Utf8 of(Utf8 text) {
        return LetterCase.LOWER.apply(text, result);
    }
}
