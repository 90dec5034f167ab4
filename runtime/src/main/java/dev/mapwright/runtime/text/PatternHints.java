package dev.mapwright.runtime.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Suggests the pattern for a date that is in none of the standard forms. */
final class PatternHints {
    private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4}|\\d\\d)(\\D.*)?");
    private static final Pattern NAMED = Pattern.compile("\\d\\d?([-/ ])[A-Za-z]{3}\\1(\\d{4}|\\d\\d)(\\D.*)?");
    private static final Pattern COMPACT = Pattern.compile("\\d{8}(\\d{6})?");
    private static final Pattern TIME =
            Pattern.compile("(?i)([ :])\\d\\d?:\\d\\d(:\\d\\d)?(?:\\.(\\d{1,9}))?( ?[AP]M)?( ?[-+]\\d{4})?");

    private PatternHints() {}

    static String of(String text) {
        Matcher numeric = NUMERIC.matcher(text);
        if (numeric.matches()) {
            String mark = numeric.group(2);
            String rest = mark + "y".repeat(numeric.group(4).length()) + timePattern(numeric.group(5));
            String dayFirst = setting("d" + mark + "M" + rest);
            String monthFirst = setting("M" + mark + "d" + rest);
            String choice = Integer.parseInt(numeric.group(1)) > 12
                    ? dayFirst
                    : Integer.parseInt(numeric.group(3)) > 12 ? monthFirst : dayFirst + " or " + monthFirst;
            return "the order of day and month is never guessed; give " + choice;
        }
        Matcher named = NAMED.matcher(text);
        if (named.matches()) {
            String year = "y".repeat(named.group(2).length());
            return "give " + setting(String.join(named.group(1), "d", "MMM", year) + timePattern(named.group(3)));
        }
        if (COMPACT.matcher(text).matches()) {
            return "give " + setting("yyyyMMddHHmmss".substring(0, text.length()));
        }
        return "expected a form such as 2027-03-01, 2027/3/1 15:03, 5 Jan 2027 or 1.3.2027; others need a `pattern`";
    }

    private static String timePattern(@Nullable String text) {
        Matcher time = TIME.matcher(text == null ? "" : text);
        if (!time.matches()) {
            return "";
        }
        return time.group(1)
                + (time.group(4) == null ? "H:mm" : "h:mm")
                + (time.group(2) == null ? "" : ":ss")
                + (time.group(3) == null ? "" : "." + "S".repeat(time.group(3).length()))
                + suffix(time.group(4), "a")
                + suffix(time.group(5), "Z");
    }

    private static String suffix(@Nullable String text, String letter) {
        return text == null ? "" : text.startsWith(" ") ? " " + letter : letter;
    }

    private static String setting(String pattern) {
        return "`pattern: " + pattern + "`";
    }
}
