package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;

/** A string several times over. */
public final class Repeat {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "repeat(s string, times long) -> string",
            description = "The string, this many times over.",
            example = "repeat('ab', 3) => ababab",
            canFail = true)
    public Utf8 of(Utf8 text, long times) {
        append(result.begin(), text, text.isEmpty() ? 0 : Math.max(times, 0));
        return result.built();
    }

    static void append(ByteBuilder out, Utf8 text, long times) {
        StringResult.checkLength(times);
        StringResult.checkLength(times * text.length());
        out.reserve((int) times * text.length());
        for (long done = 0; done < times; done++) {
            out.append(text);
        }
    }
}
