package dev.mapwright.runtime.function.time;

import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.TimePattern;
import dev.mapwright.runtime.value.Utf8;

/** A timestamp read by a pattern. */
public final class ParseTimestamp {
    private final PatternCache<TimePattern> patterns = new PatternCache<>(TimePattern::of);

    @SpecFunction(
            value = "parse_timestamp(s string, pattern time_pattern) -> timestamp",
            description =
                    "Reads a timestamp by a java.time pattern, and applies its offset. Fields that the pattern lacks are those of 1900-01-01 00:00:00.",
            example = "parse_timestamp('5/Jan/2027:10:00 +0100', 'd/MMM/yyyy:HH:mm Z') => 2027-01-05 09:00:00",
            canFail = true)
    public long of(Utf8 text, Utf8 pattern) {
        return patterns.get(pattern).parseTimestamp(text.array(), text.start(), text.end());
    }
}
