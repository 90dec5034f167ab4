package dev.mapwright.runtime.text;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.List;
import java.util.Locale;

/** Builds java.time's formatter for a pattern: strict, in English, and with ISO's weeks. */
final class PatternFormatters {
    static final int FIRST_TWO_DIGIT_YEAR = 1969;
    /** The year of a text that has none, as in strptime. */
    static final int DEFAULT_YEAR = 1900;

    private PatternFormatters() {}

    static DateTimeFormatter of(List<PatternToken> tokens) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        boolean hasEra = PatternToken.anyOf(tokens, "G");
        tokens.forEach(token -> append(builder, token, hasEra ? ChronoField.YEAR_OF_ERA : ChronoField.YEAR));
        if (!PatternToken.anyOf(tokens, "yuYg")) {
            builder.parseDefaulting(ChronoField.YEAR, DEFAULT_YEAR);
        }
        if (PatternToken.anyOf(tokens, "Y")) {
            builder.parseDefaulting(ChronoField.DAY_OF_WEEK, 1);
        } else if (PatternToken.anyOf(tokens, "Qq") && !PatternToken.anyOf(tokens, "MLdD")) {
            builder.parseDefaulting(IsoFields.DAY_OF_QUARTER, 1);
        } else if (!PatternToken.anyOf(tokens, "DwWFg")) {
            builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1).parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
        }
        return builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
    }

    private static void append(DateTimeFormatterBuilder builder, PatternToken token, TemporalField year) {
        char letter = token.letter();
        if (letter == PatternToken.LITERAL) {
            builder.appendLiteral(token.text());
        } else if (letter == 'p') {
            builder.padNext(token.count());
        } else if (letter == 'y' || letter == 'u' || letter == 'Y') {
            TemporalField field = letter == 'Y' ? IsoFields.WEEK_BASED_YEAR : year;
            if (token.count() == 2) {
                builder.appendValueReduced(field, 2, 2, FIRST_TWO_DIGIT_YEAR);
            } else {
                builder.appendValue(
                        field, token.count(), 19, token.count() < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD);
            }
        } else if ((letter == 'w' || letter == 'e' || letter == 'c') && token.count() <= 2) {
            TemporalField field = letter == 'w' ? IsoFields.WEEK_OF_WEEK_BASED_YEAR : ChronoField.DAY_OF_WEEK;
            builder.appendValue(field, token.count(), letter == 'w' ? 2 : token.count(), SignStyle.NOT_NEGATIVE);
        } else {
            appendStandard(builder, token);
        }
    }

    private static void appendStandard(DateTimeFormatterBuilder builder, PatternToken token) {
        try {
            builder.appendPattern(token.text());
        } catch (IllegalArgumentException refusal) {
            throw new IllegalArgumentException(
                    "`" + token.text()
                            + "` has no meaning there; put plain text in quotes, as in yyyy-MM-dd'T'HH:mm:ss",
                    refusal);
        }
    }
}
