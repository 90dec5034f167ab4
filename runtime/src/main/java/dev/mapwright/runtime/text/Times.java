package dev.mapwright.runtime.text;

import java.time.Year;

/** The calendar, without objects. A date counts days and a timestamp microseconds, from the start of 1970 in UTC. */
public final class Times {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
    public static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
    public static final long MICROS_PER_DAY = 24 * MICROS_PER_HOUR;

    /** 0001-01-01. */
    public static final int MIN_DATE = -719_162;
    /** 9999-12-31. */
    public static final int MAX_DATE = 2_932_896;

    /** Stands for a date or timestamp that does not exist. */
    static final long INVALID = Long.MIN_VALUE;

    private static final int DAYS_FROM_MARCH_OF_YEAR_ZERO = 719_468;
    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final byte[] MONTH_LENGTHS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    private Times() {}

    /** The date of a day that exists, from the year 1 on. */
    public static int date(int year, int month, int day) {
        // Years start in March here, which puts the leap day last.
        int years = month <= 2 ? year - 1 : year;
        int months = month <= 2 ? month + 9 : month - 3;
        int centuries = years / 100;
        int leapDays = (years >> 2) - centuries + (centuries >> 2);
        return years * 365 + leapDays + ((979 * months + 15) >> 5) + day - 1 - DAYS_FROM_MARCH_OF_YEAR_ZERO;
    }

    static boolean isDate(int year, int month, int day) {
        return year >= 1
                && year <= 9999
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= MONTH_LENGTHS[month - 1] || (month == 2 && day == 29 && Year.isLeap(year)));
    }

    /** The timestamp of fields that are not negative, or {@link #INVALID}. */
    static long timestamp(int year, int month, int day, int hour, int minute, int second) {
        return isDate(year, month, day) && hour < 24 && minute < 60 && second < 60
                ? date(year, month, day) * MICROS_PER_DAY + ((hour * 60L + minute) * 60 + second) * MICROS_PER_SECOND
                : INVALID;
    }

    /** Whether a timestamp lies in the years 1 to 9999. */
    public static boolean isInRange(long micros) {
        return micros >= MIN_DATE * MICROS_PER_DAY && micros < (MAX_DATE + 1) * MICROS_PER_DAY;
    }

    public static int dateOf(long micros) {
        return (int) Math.floorDiv(micros, MICROS_PER_DAY);
    }

    public static int year(int date) {
        return (int) (fields(date) >> 9);
    }

    public static int month(int date) {
        return (int) (fields(date) >> 5) & 15;
    }

    public static int day(int date) {
        return (int) fields(date) & 31;
    }

    /** From 1 for Monday to 7 for Sunday. */
    public static int dayOfWeek(int date) {
        return Math.floorMod(date + 3L, 7) + 1;
    }

    public static int hour(long micros) {
        return (int) (Math.floorMod(micros, MICROS_PER_DAY) / MICROS_PER_HOUR);
    }

    public static int minute(long micros) {
        return (int) (Math.floorMod(micros, MICROS_PER_HOUR) / MICROS_PER_MINUTE);
    }

    public static int second(long micros) {
        return (int) (Math.floorMod(micros, MICROS_PER_MINUTE) / MICROS_PER_SECOND);
    }

    /** The year, then four bits of month and five of day, by Neri and Schneider's method. */
    static long fields(int date) {
        long quarterDays = 4 * ((long) date + DAYS_FROM_MARCH_OF_YEAR_ZERO) + 3;
        int inCentury = Math.floorMod(quarterDays, DAYS_IN_400_YEARS) | 3;
        long year = 100 * Math.floorDiv(quarterDays, DAYS_IN_400_YEARS) + inCentury / 1461;
        int monthAndDay = 2141 * (inCentury % 1461 / 4) + 197_913;
        int month = monthAndDay >>> 16;
        int day = (monthAndDay & 0xFFFF) / 2141 + 1;
        return (month > 12 ? ((year + 1) << 9) | ((month - 12L) << 5) : (year << 9) | ((long) month << 5)) | day;
    }
}
