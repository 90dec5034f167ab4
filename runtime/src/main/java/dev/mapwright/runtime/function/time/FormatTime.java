package dev.mapwright.runtime.function.time;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.TimePattern;
import dev.mapwright.runtime.value.Utf8;

/** A time written by a pattern. */
public final class FormatTime {
    private final PatternCache<TimePattern> patterns = new PatternCache<>(TimePattern::of);
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "format_time(t date, pattern time_pattern) -> string",
            description = "Writes a time by a java.time pattern, with English names and ISO weeks.",
            example = "format_time(date '2027-03-01', 'MMM yyyy') => Mar 2027",
            canFail = true)
    public Utf8 of(int date, Utf8 pattern) {
        return of(Casts.toTimestamp(date), pattern);
    }

    @SpecFunction(value = "format_time(t timestamp, pattern time_pattern) -> string", canFail = true)
    public Utf8 of(long micros, Utf8 pattern) {
        patterns.get(pattern).format(result.begin(), micros);
        return result.built();
    }
}
