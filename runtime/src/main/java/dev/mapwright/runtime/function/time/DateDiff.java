package dev.mapwright.runtime.function.time;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.Utf8;

/** The distance between two times. */
public final class DateDiff {
    private final PatternCache<CalendarUnit> units = new PatternCache<>(CalendarUnit::named);

    @SpecFunction(
            value = "date_diff(unit time_unit, from date, to date) -> long",
            description =
                    "How many boundaries of a unit, from `microsecond` to `year`, lie between two times. A `week` is seven whole days.",
            example = "date_diff('month', date '2027-01-31', date '2027-02-01') => 1",
            canFail = true)
    public long of(Utf8 unit, int from, int to) {
        return of(unit, Casts.toTimestamp(from), Casts.toTimestamp(to));
    }

    @SpecFunction(value = "date_diff(unit time_unit, from timestamp, to timestamp) -> long", canFail = true)
    public long of(Utf8 unit, long from, long to) {
        return units.get(unit).between(from, to);
    }
}
