package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;

/** A string with every match of a regex replaced. */
public final class RegexReplace {
    private final PatternCache<Regex> regexes = new PatternCache<>(Regex::new);
    private final PatternCache<Replacement> replacements = new PatternCache<>(Replacement::new);
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "regex_replace(s string, re regex, replacement replacement) -> string",
            description =
                    "The string with every match replaced. In the replacement `$1` is a group and `\\$` a dollar sign.",
            example = "regex_replace('a=1', '(.)=(.)', '$2=$1') => 1=a",
            canFail = true)
    public Utf8 of(Utf8 text, Utf8 pattern, Utf8 replacementText) {
        Regex regex = regexes.get(pattern);
        Replacement replacement = replacements.get(replacementText);
        if (!regex.findFirst(text)) {
            return result.view(text, text.start(), text.end());
        }
        ByteBuilder out = result.begin();
        int position = text.start();
        do {
            StringResult.append(out, text.array(), position, regex.start(0));
            replacement.append(out, regex, text.array());
            position = regex.end(0);
        } while (regex.findNext());
        StringResult.append(out, text.array(), position, text.end());
        return result.built();
    }
}
