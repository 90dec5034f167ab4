package dev.mapwright.runtime.function.time;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.BadRecordException;
import java.util.Arrays;
import java.util.Locale;

/** A unit of time: a fixed number of microseconds, or a number of months. */
public enum CalendarUnit {
    MICROSECOND(1, 0),
    MILLISECOND(1000, 0),
    SECOND(Times.MICROS_PER_SECOND, 0),
    MINUTE(Times.MICROS_PER_MINUTE, 0),
    HOUR(Times.MICROS_PER_HOUR, 0),
    DAY(Times.MICROS_PER_DAY, 0),
    WEEK(7 * Times.MICROS_PER_DAY, 0),
    MONTH(0, 1),
    QUARTER(0, 3),
    YEAR(0, 12);

    private static final long A_MONDAY = 4 * Times.MICROS_PER_DAY;

    private final long micros;
    private final int months;

    CalendarUnit(long micros, int months) {
        this.micros = micros;
        this.months = months;
    }

    /** Takes any case and plurals. Throws IllegalArgumentException, with a message for the user, for other names. */
    public static CalendarUnit named(String name) {
        for (CalendarUnit unit : values()) {
            if (name.equalsIgnoreCase(unit.name()) || name.equalsIgnoreCase(unit.name() + "S")) {
                return unit;
            }
        }
        String names = Arrays.stream(values())
                .map(unit -> unit.name().toLowerCase(Locale.ROOT))
                .collect(joining(", "));
        throw new IllegalArgumentException(
                BadRecordException.quote(name) + " is not a unit of time: expected one of " + names);
    }

    /** The boundaries that are crossed from one time to another; for weeks, whole sevens of days. */
    long between(long from, long to) {
        return this == WEEK ? DAY.between(from, to) / 7 : index(to) - index(from);
    }

    long truncate(long time) {
        if (months == 0) {
            return time - Math.floorMod(time - A_MONDAY, micros);
        }
        int month = (int) index(time) * months;
        return Casts.toTimestamp(Times.date(month / 12, month % 12 + 1, 1));
    }

    private long index(long time) {
        if (months == 0) {
            return Math.floorDiv(time, micros);
        }
        int date = Times.dateOf(time);
        return (Times.year(date) * 12L + Times.month(date) - 1) / months;
    }
}
