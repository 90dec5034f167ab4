package dev.mapwright.runtime.function.time;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.TimePattern;
import dev.mapwright.runtime.value.Utf8;

/** A date read by a pattern. */
public final class ParseDate {
    private final PatternCache<TimePattern> patterns = new PatternCache<>(TimePattern::of);

    @SpecFunction(
            value = "parse_date(s string, pattern time_pattern) -> date",
            description = "Reads a date by a java.time pattern. Of a text with a time, it gives the day in UTC.",
            example = "parse_date('13/04/2004', 'dd/MM/yyyy') => 2004-04-13",
            canFail = true)
    public int of(Utf8 text, Utf8 pattern) {
        return patterns.get(pattern).parseDate(text.array(), text.start(), text.end());
    }
}
