package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;
import org.jspecify.annotations.Nullable;

/** A string with its start trimmed. */
public final class LeftTrim {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "ltrim(s string) -> string",
            description = "As `trim`, at the start only.",
            example = "ltrim('0070', '0') => 70")
    public Utf8 of(Utf8 text) {
        return of(text, null);
    }

    @SpecFunction("ltrim(s string, characters string) -> string")
    public Utf8 of(Utf8 text, @Nullable Utf8 characters) {
        return result.view(text, Trimming.start(text, text.end(), characters), text.end());
    }
}
