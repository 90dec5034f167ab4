package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** One part of a string between a literal separator. */
public final class SplitPart {
    private final Split split = new Split();
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "split_part(s string, separator string, part position) -> string",
            description =
                    "One of the parts that `split` gives, from the end when negative; `''` when there is no such part.",
            example = "split_part('a/b/c', '/', 2) => b")
    public Utf8 of(Utf8 text, Utf8 separator, long position) {
        ValueList parts = split.of(text, separator);
        int index = parts.indexAt(position);
        return index < 0 ? result.view(text, text.end(), text.end()) : parts.getString(index);
    }
}
