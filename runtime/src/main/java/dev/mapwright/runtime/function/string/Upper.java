package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;

/** A string in upper case. */
public final class Upper {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "upper(s string) -> string",
            description = "The string in upper case, whatever the locale.",
            example = "upper('école') => ÉCOLE")
    public Utf8 of(Utf8 text) {
        return LetterCase.UPPER.apply(text, result);
    }
}
