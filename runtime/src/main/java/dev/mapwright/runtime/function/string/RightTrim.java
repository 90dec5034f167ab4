package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;
import org.jspecify.annotations.Nullable;

/** A string with its end trimmed. */
public final class RightTrim {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "rtrim(s string) -> string",
            description = "As `trim`, at the end only.",
            example = "rtrim('what?!', '!?') => what")
    public Utf8 of(Utf8 text) {
        return of(text, null);
    }

    @SpecFunction("rtrim(s string, characters string) -> string")
    public Utf8 of(Utf8 text, @Nullable Utf8 characters) {
        return result.view(text, text.start(), Trimming.end(text, characters));
    }
}
