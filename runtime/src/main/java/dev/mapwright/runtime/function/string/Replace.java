package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;

/** A string with a literal part replaced. */
public final class Replace {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "replace(s string, old string, new string) -> string",
            description = "The string with every `old` replaced by `new`.",
            example = "replace('1,234,567', ',', '') => 1234567",
            canFail = true)
    public Utf8 of(Utf8 text, Utf8 old, Utf8 replacement) {
        int found = old.isEmpty() ? -1 : TextSearch.indexOf(text, text.start(), old);
        if (found < 0) {
            return result.view(text, text.start(), text.end());
        }
        if ((long) text.length() * replacement.length() > StringResult.MAX_BYTES) {
            StringResult.checkLength(
                    text.length() + occurrences(text, found, old) * (replacement.length() - old.length()));
        }
        ByteBuilder out = result.begin();
        int position = text.start();
        for (; found >= 0; found = TextSearch.indexOf(text, position, old)) {
            out.append(text.array(), position, found).append(replacement);
            position = found + old.length();
        }
        StringResult.append(out, text.array(), position, text.end());
        return result.built();
    }

    private static long occurrences(Utf8 text, int first, Utf8 part) {
        long count = 0;
        for (int found = first; found >= 0; found = TextSearch.indexOf(text, found + part.length(), part)) {
            count++;
        }
        return count;
    }
}
