package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Utf8;

/** A string filled at its start. */
public final class LeftPad {
    private final Padding padding = new Padding();

    @SpecFunction(
            value = "lpad(s string, length long, fill string) -> string",
            description = "The string brought to a length with `fill`, or spaces, before it. A longer one is cut.",
            example = "lpad('7', 3, '0') => 007",
            canFail = true)
    public Utf8 of(Utf8 text, long length, Utf8 fill) {
        return padding.pad(text, length, fill, /* isAtStart= */ true);
    }

    @SpecFunction(value = "lpad(s string, length long) -> string", canFail = true)
    public Utf8 of(Utf8 text, long length) {
        return of(text, length, Padding.SPACE);
    }
}
