package dev.mapwright.runtime.function.time;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.function.PatternCache;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.Utf8;

/** The start of the unit that a time lies in. */
public final class DateTrunc {
    private final PatternCache<CalendarUnit> units = new PatternCache<>(CalendarUnit::named);

    @SpecFunction(
            value = "date_trunc(unit time_unit, t date) -> date",
            description =
                    "The start of the hour, day, month or other unit that the time lies in. Weeks start on Monday.",
            example = "date_trunc('quarter', date '2027-05-20') => 2027-04-01",
            canFail = true)
    public int of(Utf8 unit, int date) {
        return Times.dateOf(of(unit, Casts.toTimestamp(date)));
    }

    @SpecFunction(value = "date_trunc(unit time_unit, t timestamp) -> timestamp", canFail = true)
    public long of(Utf8 unit, long micros) {
        return units.get(unit).truncate(micros);
    }
}
