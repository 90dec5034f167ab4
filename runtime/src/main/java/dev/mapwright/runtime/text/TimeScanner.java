package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.BadRecordException;

/** Reads one date or timestamp in any of the forms that cannot be mistaken for another day. */
final class TimeScanner {
    static final String TOO_FINE = "it is finer than a microsecond, and reading never rounds; cut the last digits off";
    static final String OUT_OF_RANGE = "years run from 1 to 9999";

    private static final int MAX_OFFSET_MINUTES = 18 * 60;

    private final byte[] array;
    private final int start;
    private final int end;
    private final String type;
    private int position;
    private int year;
    private int month;
    private int day;
    private long timeOfDay;
    private long offset;

    TimeScanner(byte[] array, int start, int end, String type) {
        this.array = array;
        this.start = Texts.skipBlanks(array, start, end);
        this.end = Texts.trimBlanks(array, this.start, end);
        this.type = type;
        position = this.start;
    }

    int readDate() {
        long micros = readTimestamp();
        if (micros % Times.MICROS_PER_DAY != 0) {
            throw refuse("it has a time of day; read it as a timestamp, and cast that to date");
        }
        return Times.dateOf(micros);
    }

    long readTimestamp() {
        scanDate();
        if (position < end) {
            require(takeWord("T") || takeGap());
            scanTime();
            scanOffset();
            require(position == end);
        }
        if (!Times.isDate(year, month, day)) {
            throw refuse(year == 0 ? OUT_OF_RANGE : "the calendar has no such day");
        }
        long micros = Times.date(year, month, day) * Times.MICROS_PER_DAY + timeOfDay - offset;
        if (!Times.isInRange(micros)) {
            throw refuse(OUT_OF_RANGE);
        }
        return micros;
    }

    private void scanDate() {
        if (Texts.isLetter(peek())) {
            month = monthName();
            require(takeSeparator());
            day = number(1, 2);
            require(takeSeparator());
            year = number(4, 4);
        } else if (digitsAhead() == 4) {
            year = number(4, 4);
            int mark = peek();
            require(take('-') || take('/') || take('.') || take(' '));
            month = Texts.isLetter(peek()) ? monthName() : number(1, 2);
            require(take(mark));
            day = number(1, 2);
        } else {
            day = number(1, 2);
            boolean hasDots = peek() == '.';
            require(takeSeparator());
            boolean isNamed = Texts.isLetter(peek());
            month = isNamed ? monthName() : number(1, 2);
            require((isNamed || (hasDots && peek() == '.')) && takeSeparator());
            year = number(4, 4);
        }
    }

    /** A month's name, or at least its first three letters. */
    private int monthName() {
        int from = position;
        while (Texts.isLetter(peek())) {
            position++;
        }
        int count = position - from;
        int number = count < TimeNames.SHORT_LENGTH ? 0 : TimeNames.MONTHS.find(array, from, position, count);
        require(number > 0 && TimeNames.MONTHS.length(number, count) == count);
        return number;
    }

    private void scanTime() {
        int hour = number(1, 2);
        boolean hasMinutes = take(':');
        int minute = hasMinutes ? number(2, 2) : 0;
        boolean hasSeconds = take(':');
        int second = hasSeconds ? number(2, 2) : 0;
        long fraction = hasSeconds && (take('.') || take(',')) ? fraction() : 0;
        takeBlanks();
        boolean isAfternoon = takeWord("PM");
        boolean hasHalf = isAfternoon || takeWord("AM");
        require(hasMinutes || hasHalf);
        if (hour > (hasHalf ? 12 : 23) || (hasHalf && hour == 0) || minute > 59 || second > 59) {
            throw refuse("the clock has no such time");
        }
        hour = hasHalf ? hour % 12 + (isAfternoon ? 12 : 0) : hour;
        timeOfDay = ((hour * 60L + minute) * 60 + second) * Times.MICROS_PER_SECOND + fraction;
    }

    private long fraction() {
        require(Texts.isDigit(peek()));
        long micros = 0;
        for (long unit = Times.MICROS_PER_SECOND / 10; Texts.isDigit(peek()); unit /= 10) {
            int digit = array[position++] - '0';
            if (unit == 0 && digit != 0) {
                throw refuse(TOO_FINE);
            }
            micros += digit * unit;
        }
        return micros;
    }

    private void scanOffset() {
        takeBlanks();
        if (takeWord("Z")) {
            return;
        }
        if (!takeWord("UTC")) {
            takeWord("GMT");
        }
        int sign = take('-') ? -1 : take('+') ? 1 : 0;
        if (sign != 0) {
            int hours = number(digitsAhead() == 1 ? 1 : 2, 2);
            int minutes = take(':') || position < end ? number(2, 2) : 0;
            require(minutes < 60 && hours * 60 + minutes <= MAX_OFFSET_MINUTES);
            offset = sign * (hours * 60L + minutes) * Times.MICROS_PER_MINUTE;
        }
    }

    private int number(int leastDigits, int mostDigits) {
        int count = Math.min(digitsAhead(), mostDigits);
        require(count >= leastDigits);
        position += count;
        return (int) Digits.read(array, position - count, position);
    }

    private int digitsAhead() {
        int after = position;
        while (after < end && Texts.isDigit(array[after])) {
            after++;
        }
        return after - position;
    }

    private boolean takeSeparator() {
        if (take('-') || take('/')) {
            return true;
        }
        boolean hasDot = take('.');
        return takeGap() || hasDot;
    }

    private boolean takeGap() {
        boolean hasComma = take(',');
        return takeBlanks() || hasComma;
    }

    private boolean takeBlanks() {
        int from = position;
        position = Texts.skipBlanks(array, position, end);
        return position > from;
    }

    private boolean takeWord(String word) {
        boolean found = Texts.hasLetters(array, position, end, word, word.length());
        position += found ? word.length() : 0;
        return found;
    }

    private boolean take(int expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    private int peek() {
        return position < end ? array[position] : 0;
    }

    private void require(boolean condition) {
        if (!condition) {
            throw refuse(PatternHints.of(Texts.excerpt(array, start, end)));
        }
    }

    private BadRecordException refuse(String reason) {
        return Texts.refuse(array, start, end, "is not a " + type + ": " + reason);
    }
}
