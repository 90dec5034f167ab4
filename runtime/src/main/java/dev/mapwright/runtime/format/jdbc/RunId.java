package dev.mapwright.runtime.format.jdbc;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names what one output of one run stages.
 *
 * @param number the minute in which it started, then random bits
 */
record RunId(long number) {
    static final String PREFIX = "mapwright_";
    private static final int RANDOM_BITS = 36;
    private static final Pattern NAME = Pattern.compile(PREFIX + "([0-9a-f]{16})(?:_rows|_done|_next)?");
    private static final Duration LONGEST_RUN = Duration.ofDays(7);

    static RunId next() {
        return new RunId(minute() << RANDOM_BITS | new SecureRandom().nextLong(1L << RANDOM_BITS));
    }

    private static long minute() {
        return TimeUnit.MILLISECONDS.toMinutes(System.currentTimeMillis());
    }

    /** The run that made a table or folder of this name, if one did. */
    static Optional<RunId> ownerOf(String name) {
        Matcher match = NAME.matcher(name);
        return match.matches()
                ? Optional.of(new RunId(HexFormat.fromHexDigitsToLong(match.group(1))))
                : Optional.empty();
    }

    /** Whether it must have ended, where nothing else can tell. */
    boolean isAncient() {
        return minute() - (number >>> RANDOM_BITS) > LONGEST_RUN.toMinutes();
    }

    @Override
    public String toString() {
        return PREFIX + HexFormat.of().toHexDigits(number);
    }
}
