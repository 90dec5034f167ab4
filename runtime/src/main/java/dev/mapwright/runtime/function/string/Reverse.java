package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;

/** A string backwards. */
public final class Reverse {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "reverse(s string) -> string",
            description = "The code points in reverse order.",
            example = "reverse('héllo') => olléh")
    public Utf8 of(Utf8 text) {
        ByteBuilder out = result.begin();
        int end = text.end();
        while (end > text.start()) {
            int start = CodePoints.previous(text.array(), end);
            out.append(text.array(), start, end);
            end = start;
        }
        return result.built();
    }
}
