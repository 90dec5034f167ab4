package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** The parts of a string between a regex's matches, as views of it. */
public final class RegexSplit {
    private final PatternCache<Regex> regexes = new PatternCache<>(Regex::new);
    private final ValueList parts = new ValueList();

    @SpecFunction(
            value = "regex_split(s string, re regex) -> list<string>",
            description = "The parts between the matches, empty ones too. An empty match at either end cuts nothing.",
            example = "regex_split('a, b;c', '[,;] *') => [\"a\",\"b\",\"c\"]",
            canFail = true)
    public ValueList of(Utf8 text, Utf8 pattern) {
        Regex regex = regexes.get(pattern);
        parts.clearAsViewOf(text.array(), FieldType.STRING);
        if (text.isEmpty() && pattern.isEmpty()) {
            return parts;
        }
        int start = text.start();
        for (boolean found = regex.findFirst(text); found; found = regex.findNext()) {
            if (regex.end(0) > text.start() && regex.start(0) < text.end()) {
                parts.addRange(start, regex.start(0));
                start = regex.end(0);
            }
        }
        parts.addRange(start, text.end());
        return parts;
    }
}
