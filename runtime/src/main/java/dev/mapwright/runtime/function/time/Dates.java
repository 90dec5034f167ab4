package dev.mapwright.runtime.function.time;

import dev.mapwright.runtime.function.Casts;
import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.TextBuilder;
import dev.mapwright.runtime.text.Times;
import dev.mapwright.runtime.value.BadRecordException;

/** The time functions that need no pattern or unit. A date stands for its midnight. */
public final class Dates {
    private static final long MAX_SECONDS = Long.MAX_VALUE / Times.MICROS_PER_SECOND;

    private Dates() {}

    @SpecFunction(value = "year(t date) -> int", description = "The year.", example = "year(date '2027-03-01') => 2027")
    public static int year(int date) {
        return Times.year(date);
    }

    @SpecFunction("year(t timestamp) -> int")
    public static int year(long micros) {
        return year(Times.dateOf(micros));
    }

    @SpecFunction(
            value = "month(t date) -> int",
            description = "The month, from 1 to 12.",
            example = "month(date '2027-03-01') => 3")
    public static int month(int date) {
        return Times.month(date);
    }

    @SpecFunction("month(t timestamp) -> int")
    public static int month(long micros) {
        return month(Times.dateOf(micros));
    }

    @SpecFunction(
            value = "day(t date) -> int",
            description = "The day of the month, from 1 to 31.",
            example = "day(date '2027-03-01') => 1")
    public static int day(int date) {
        return Times.day(date);
    }

    @SpecFunction("day(t timestamp) -> int")
    public static int day(long micros) {
        return day(Times.dateOf(micros));
    }

    @SpecFunction(
            value = "day_of_week(t date) -> long",
            description = "The day of the week, from 1 for Monday to 7 for Sunday.",
            example = "day_of_week(date '2027-03-01') => 1")
    public static long dayOfWeek(int date) {
        return Times.dayOfWeek(date);
    }

    @SpecFunction("day_of_week(t timestamp) -> long")
    public static long dayOfWeek(long micros) {
        return dayOfWeek(Times.dateOf(micros));
    }

    @SpecFunction(
            value = "hour(t timestamp) -> int",
            description = "The hour, from 0 to 23.",
            example = "hour(cast('2027-03-01 15:03:20' as timestamp)) => 15")
    public static int hour(long micros) {
        return Times.hour(micros);
    }

    @SpecFunction("hour(t date) -> int")
    public static int hour(int date) {
        return hour(Casts.toTimestamp(date));
    }

    @SpecFunction(
            value = "minute(t timestamp) -> int",
            description = "The minute, from 0 to 59.",
            example = "minute(cast('2027-03-01 15:03:20' as timestamp)) => 3")
    public static int minute(long micros) {
        return Times.minute(micros);
    }

    @SpecFunction("minute(t date) -> int")
    public static int minute(int date) {
        return minute(Casts.toTimestamp(date));
    }

    @SpecFunction(
            value = "second(t timestamp) -> long",
            description = "The whole second, from 0 to 59.",
            example = "second(cast('2027-03-01 15:03:20' as timestamp)) => 20")
    public static long second(long micros) {
        return Times.second(micros);
    }

    @SpecFunction("second(t date) -> long")
    public static long second(int date) {
        return second(Casts.toTimestamp(date));
    }

    @SpecFunction(
            value = "date_add(t date, days long) -> date",
            description = "The time this many days later, or earlier when negative.",
            example = "date_add(date '2027-03-01', -1) => 2027-02-28",
            canFail = true)
    public static int dateAdd(int date, long days) {
        if (days < (long) Times.MIN_DATE - date || days > (long) Times.MAX_DATE - date) {
            throw new BadRecordException(new TextBuilder().appendDate(date).text() + " plus " + days
                    + " days is outside the years 1 to 9999");
        }
        return (int) (date + days);
    }

    @SpecFunction(value = "date_add(t timestamp, days long) -> timestamp", canFail = true)
    public static long dateAdd(long micros, long days) {
        return Casts.toTimestamp(dateAdd(Times.dateOf(micros), days)) + Math.floorMod(micros, Times.MICROS_PER_DAY);
    }

    @SpecFunction(
            value = "epoch(t timestamp) -> long",
            description = "The whole seconds since the start of 1970, rounded down.",
            example = "epoch(date '1970-01-02') => 86400")
    public static long epoch(long micros) {
        return Math.floorDiv(micros, Times.MICROS_PER_SECOND);
    }

    @SpecFunction("epoch(t date) -> long")
    public static long epoch(int date) {
        return epoch(Casts.toTimestamp(date));
    }

    @SpecFunction(
            value = "from_epoch(seconds long) -> timestamp",
            description = "The time this many seconds after the start of 1970, to the nearest microsecond.",
            example = "from_epoch(86400) => 1970-01-02 00:00:00",
            canFail = true)
    public static long fromEpoch(long seconds) {
        if (seconds < -MAX_SECONDS || seconds > MAX_SECONDS || !Times.isInRange(seconds * Times.MICROS_PER_SECOND)) {
            throw new BadRecordException(
                    "from_epoch(" + seconds + ") is outside the years 1 to 9999; divide milliseconds by 1000 first");
        }
        return seconds * Times.MICROS_PER_SECOND;
    }

    @SpecFunction(value = "from_epoch(seconds double) -> timestamp", canFail = true)
    public static long fromEpoch(double seconds) {
        double whole = Math.floor(seconds);
        return fromEpoch((long) whole) + Math.round((seconds - whole) * Times.MICROS_PER_SECOND);
    }
}
