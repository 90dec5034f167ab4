package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Utf8;

/** Whether a regex matches. */
public final class Matches {
    private final PatternCache<Regex> regexes = new PatternCache<>(Regex::new);

    @SpecFunction(
            value = "matches(s string, re regex) -> bool",
            description = "Whether the regex matches anywhere in the string. `^` and `$` tie it to the ends.",
            example = "matches('room 101', '[0-9]+') => true",
            canFail = true)
    public boolean of(Utf8 text, Utf8 pattern) {
        return regexes.get(pattern).findFirst(text);
    }
}
