package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;
import org.jspecify.annotations.Nullable;

/** A string with both ends trimmed. */
public final class Trim {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "trim(s string) -> string",
            description = "The string without white space of any kind, or any of the given characters, at either end.",
            example = "trim('  a b ') => a b")
    public Utf8 of(Utf8 text) {
        return of(text, null);
    }

    @SpecFunction("trim(s string, characters string) -> string")
    public Utf8 of(Utf8 text, @Nullable Utf8 characters) {
        int end = Trimming.end(text, characters);
        return result.view(text, Trimming.start(text, end, characters), end);
    }
}
