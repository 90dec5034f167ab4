package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** A group of each of a regex's matches, as views of the text. */
public final class RegexExtractAll {
    private final PatternCache<Regex> regexes = new PatternCache<>(Regex::new);
    private final ValueList matches = new ValueList();

    @SpecFunction(
            value = "regex_extract_all(s string, re regex, group group) -> list<string?>",
            description = "A group of every match, or all of each. A group that took no part is null.",
            example = "regex_extract_all('a1 b22', '[a-z]([0-9]+)', 1) => [\"1\",\"22\"]",
            canFail = true)
    public ValueList of(Utf8 text, Utf8 pattern, long group) {
        Regex regex = regexes.get(pattern);
        int number = regex.checkGroup(group);
        matches.clearAsViewOf(text.array(), FieldType.STRING);
        for (boolean found = regex.findFirst(text); found; found = regex.findNext()) {
            int start = regex.start(number);
            if (start < 0) {
                matches.addNull();
            } else {
                matches.addRange(start, regex.end(number));
            }
        }
        return matches;
    }

    @SpecFunction(value = "regex_extract_all(s string, re regex) -> list<string>", canFail = true)
    public ValueList of(Utf8 text, Utf8 pattern) {
        return of(text, pattern, 0);
    }
}
