package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;

/** Reads dates and timestamps in the forms that need no pattern. ISO's take a quick path. */
public final class TimeParser {
    private static final int DATE_LENGTH = "2027-03-01".length();
    private static final int SECONDS_LENGTH = "2027-03-01 15:03:00".length();
    private static final int MICRO_DIGITS = 6;
    /** "0000-00-", and where its dashes are. */
    private static final long DATE_SHAPE = 0x2D30302D30303030L;

    private static final long DATE_MARKS = 0xFF0000FF00000000L;
    /** "00:00:00", and where its colons are. */
    private static final long TIME_SHAPE = 0x30303A30303A3030L;

    private static final long TIME_MARKS = 0x0000FF0000FF0000L;

    private TimeParser() {}

    public static int parseDate(byte[] array, int start, int end) {
        long date = end - start == DATE_LENGTH ? isoDate(array, start) : Times.INVALID;
        return date == Times.INVALID ? new TimeScanner(array, start, end, "date").readDate() : (int) date;
    }

    public static long parseTimestamp(byte[] array, int start, int end) {
        long micros = end - start >= SECONDS_LENGTH ? isoTimestamp(array, start, end) : Times.INVALID;
        return micros == Times.INVALID ? new TimeScanner(array, start, end, "timestamp").readTimestamp() : micros;
    }

    private static long isoDate(byte[] array, int start) {
        long head = EightBytes.get(array, start) ^ DATE_SHAPE;
        long tail = (EightBytes.get(array, start + Long.BYTES) ^ Digits.ZEROS) & 0xFFFF;
        if ((head & DATE_MARKS) != 0 || !Digits.areDigits(head) || !Digits.areDigits(tail)) {
            return Times.INVALID;
        }
        long pairs = Digits.pairs(head);
        int year = pairAt(pairs, 0) * 100 + pairAt(pairs, 2);
        int month = pairAt(pairs, 5);
        int day = pairAt(Digits.pairs(tail), 0);
        return Times.isDate(year, month, day) ? Times.date(year, month, day) : Times.INVALID;
    }

    private static long isoTimestamp(byte[] array, int start, int end) {
        long date = isoDate(array, start);
        byte between = array[start + DATE_LENGTH];
        long time = EightBytes.get(array, start + DATE_LENGTH + 1) ^ TIME_SHAPE;
        long pairs = Digits.pairs(time);
        int hour = pairAt(pairs, 0);
        int minute = pairAt(pairs, 3);
        int second = pairAt(pairs, 6);
        long fraction = isoFraction(array, start + SECONDS_LENGTH, array[end - 1] == 'Z' ? end - 1 : end);
        boolean isShaped = (between == ' ' || between == 'T') && (time & TIME_MARKS) == 0 && Digits.areDigits(time);
        if (date == Times.INVALID || !isShaped || fraction < 0 || hour > 23 || minute > 59 || second > 59) {
            return Times.INVALID;
        }
        return date * Times.MICROS_PER_DAY + ((hour * 60L + minute) * 60 + second) * Times.MICROS_PER_SECOND + fraction;
    }

    /** Negative when the range is neither empty nor a fraction. */
    private static long isoFraction(byte[] array, int start, int end) {
        int count = end - start - 1;
        if (count < 0) {
            return 0;
        }
        return array[start] != '.' || count > MICRO_DIGITS
                ? Digits.NONE
                : Digits.read(array, start + 1, end) * Decimal.powerOfTen(MICRO_DIGITS - count);
    }

    private static int pairAt(long pairs, int index) {
        return (int) (pairs >>> (index << 3)) & 0xFF;
    }
}
