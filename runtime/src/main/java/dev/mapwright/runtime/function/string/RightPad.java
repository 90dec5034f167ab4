package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Utf8;

/** A string filled at its end. */
public final class RightPad {
    private final Padding padding = new Padding();

    @SpecFunction(
            value = "rpad(s string, length long, fill string) -> string",
            description = "The string brought to a length with `fill`, or spaces, after it. A longer one is cut.",
            example = "rpad('ab', 4, '.') => ab..",
            canFail = true)
    public Utf8 of(Utf8 text, long length, Utf8 fill) {
        return padding.pad(text, length, fill, /* isAtStart= */ false);
    }

    @SpecFunction(value = "rpad(s string, length long) -> string", canFail = true)
    public Utf8 of(Utf8 text, long length) {
        return of(text, length, Padding.SPACE);
    }
}
