package dev.mapwright.runtime.text;

import java.util.List;

/** English names in dates and times. */
enum TimeNames {
    MONTHS("January February March April May June July August September October November December"),
    DAYS("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
    HALVES("AM PM");

    static final int SHORT_LENGTH = 3;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    TimeNames(String names) {
        this.names = List.of(names.split(" ", -1));
    }

    /** Names count from 1. */
    String get(int number) {
        return names.get(number - 1);
    }

    /** The number of the name whose first letters, up to a limit, stand at a position in any case; else 0. */
    int find(byte[] array, int position, int end, int limit) {
        for (int number = 1; number <= names.size(); number++) {
            if (Texts.hasLetters(array, position, end, get(number), length(number, limit))) {
                return number;
            }
        }
        return 0;
    }

    int length(int number, int limit) {
        return Math.min(get(number).length(), limit);
    }
}
