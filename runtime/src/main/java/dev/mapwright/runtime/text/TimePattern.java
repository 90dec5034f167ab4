package dev.mapwright.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of java.time's patterns, with English names and ISO's weeks. Fields that it lacks are those of 1900-01-01
 * 00:00:00 UTC. Threads may share one.
 */
public final class TimePattern {
    private final String pattern;
    private final boolean hasZoneName;
    private final boolean mayHaveZoneWithoutTime;
    private final boolean hasYearOfAnyLength;
    private final boolean hasMonthInitial;
    private final DateTimeFormatter formatter;
    private final @Nullable QuickPattern quickWriter;
    private final @Nullable QuickPattern quickReader;

    private TimePattern(String pattern) {
        List<PatternToken> tokens = PatternToken.split(pattern);
        if (pattern.contains("%") && pattern.matches("(?s).*%[A-Za-z].*")) {
            throw new IllegalArgumentException("patterns are java.time's, not strftime's: write yyyy-MM-dd HH:mm:ss");
        }
        if (tokens.isEmpty()) {
            throw new IllegalArgumentException("it is empty; write one such as yyyy-MM-dd HH:mm:ss");
        }
        PatternSlips.refuse(tokens);
        hasZoneName = PatternToken.anyOf(tokens, "zv");
        mayHaveZoneWithoutTime = PatternToken.anyOf(tokens, "XxZOVzv")
                && (PatternToken.anyOf(tokens, "[") || !PatternToken.anyOf(tokens, "HhKk"));
        hasYearOfAnyLength = tokens.stream().anyMatch(token -> token.is("yu", 1));
        hasMonthInitial = tokens.stream().anyMatch(token -> token.is("ML", 5));
        this.pattern = pattern;
        formatter = PatternFormatters.of(tokens);
        quickWriter = QuickPattern.of(tokens);
        quickReader = QuickPattern.canParse(tokens) ? quickWriter : null;
    }

    /** Throws IllegalArgumentException, with a message for the user, when the pattern is not valid. */
    public static TimePattern of(String pattern) {
        try {
            return new TimePattern(pattern);
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException(
                    BadRecordException.quote(pattern) + " is not a time pattern: " + refusal.getMessage(), refusal);
        }
    }

    /** The day in UTC on which the time falls, or with no time, the day that is written. */
    public int parseDate(byte[] array, int start, int end) {
        return Times.dateOf(
                mayHaveZoneWithoutTime
                        ? parseWithFormatter(array, start, end, true)
                        : parseTimestamp(array, start, end));
    }

    public long parseTimestamp(byte[] array, int start, int end) {
        long micros = quickReader == null ? Times.INVALID : quickReader.parse(array, start, end);
        return Times.isInRange(micros) ? micros : parseWithFormatter(array, start, end, false);
    }

    long parseWithFormatter(byte[] array, int start, int end, boolean isDate) {
        String text = new String(array, start, end - start, UTF_8);
        try {
            // Blanks at the ends may belong to the pattern.
            boolean keepsBlanks = pattern.startsWith("p") || !pattern.equals(pattern.strip());
            String stated = hasZoneName ? ZoneNames.toOffsets(text) : text;
            return toMicros(formatter.parse(keepsBlanks ? stated : stated.strip()), stated, isDate);
        } catch (DateTimeParseException mismatch) {
            String reason = mismatch.getCause() instanceof DateTimeException cause
                    ? cause.getMessage()
                    : "it differs at character " + (mismatch.getErrorIndex() + 1);
            throw refuse(text, reason);
        } catch (DateTimeException fault) {
            throw refuse(text, fault.getMessage());
        }
    }

    private long toMicros(TemporalAccessor fields, String text, boolean isDate) {
        LocalDate date = fields.query(TemporalQueries.localDate());
        LocalTime time = fields.query(TemporalQueries.localTime());
        if (date == null) {
            throw new DateTimeException("the pattern's fields do not settle a day");
        }
        if (hasMonthInitial) {
            throw new DateTimeException("one letter does not settle a month");
        }
        if (hasYearOfAnyLength && date.getYear() < 100) {
            throw new DateTimeException("the year has no century; write `yy` for 1969 to 2068");
        }
        if (time == null
                && Arrays.stream(ChronoField.values())
                        .anyMatch(field -> field.isTimeBased() && fields.isSupported(field))) {
            throw new DateTimeException(
                    "the pattern's fields do not settle a time (`HH` is the hour, `hh` needs `a`, and `MM` is the month)");
        }
        ZoneId zone = isDate && time == null ? ZoneOffset.UTC : zoneOf(fields, text);
        LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time);
        if (time != null && zone.getRules().getValidOffsets(local).isEmpty()) {
            throw new DateTimeException("the clocks in " + zone + " skipped that time");
        }
        Instant instant = local.atZone(zone).toInstant();
        if (instant.getNano() % 1000 != 0) {
            throw new DateTimeException(TimeScanner.TOO_FINE);
        }
        long micros = instant.getEpochSecond() * Times.MICROS_PER_SECOND + instant.getNano() / 1000;
        if (date.getYear() < 1 || date.getYear() > 9999 || !Times.isInRange(micros)) {
            throw new DateTimeException(TimeScanner.OUT_OF_RANGE);
        }
        return micros;
    }

    private ZoneId zoneOf(TemporalAccessor fields, String text) {
        ZoneId offset = fields.query(TemporalQueries.offset());
        ZoneId zone = offset == null ? fields.query(TemporalQueries.zone()) : offset;
        if (zone == null) {
            return ZoneOffset.UTC;
        }
        if (hasZoneName) {
            ZoneNames.requireStated(zone, text);
        }
        return zone;
    }

    private BadRecordException refuse(String text, @Nullable String reason) {
        return new BadRecordException(BadRecordException.quote(text) + " does not fit the pattern "
                + BadRecordException.quote(pattern) + ": " + reason);
    }

    public void format(ByteBuilder out, long micros) {
        if (quickWriter != null && Times.isInRange(micros)) {
            quickWriter.format(out, micros);
        } else {
            out.append(formatWithFormatter(micros));
        }
    }

    String formatWithFormatter(long micros) {
        try {
            return formatter.format(
                    Instant.EPOCH.plus(micros, ChronoUnit.MICROS).atZone(ZoneId.of("UTC")));
        } catch (DateTimeException fault) {
            throw new BadRecordException("the pattern " + BadRecordException.quote(pattern)
                    + " cannot write this time: " + fault.getMessage());
        }
    }

    @Override
    public String toString() {
        return pattern;
    }
}
