package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.Utf8;
import org.jspecify.annotations.Nullable;

/** A group of a regex's first match, as a view of the text. */
public final class RegexExtract {
    private final PatternCache<Regex> regexes = new PatternCache<>(Regex::new);
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "regex_extract(s string, re regex, group group) -> string?",
            description =
                    "A group of the first match, or all of it; null without a match. A group that took no part is `''`.",
            example = "regex_extract('id=42;', 'id=([0-9]+)', 1) => 42",
            canFail = true)
    public @Nullable Utf8 of(Utf8 text, Utf8 pattern, long group) {
        Regex regex = regexes.get(pattern);
        int number = regex.checkGroup(group);
        return regex.findFirst(text)
                ? result.view(text, Math.max(regex.start(number), 0), Math.max(regex.end(number), 0))
                : null;
    }

    @SpecFunction(value = "regex_extract(s string, re regex) -> string?", canFail = true)
    public @Nullable Utf8 of(Utf8 text, Utf8 pattern) {
        return of(text, pattern, 0);
    }
}
