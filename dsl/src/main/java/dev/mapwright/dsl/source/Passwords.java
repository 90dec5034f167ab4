package dev.mapwright.dsl.source;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds passwords in a spec's text, so that they are refused and never shown. */
public final class Passwords {
    public static final String ADVICE =
            "put the password in an environment variable, and name that with `password_env`";

    /** As a property, before a host's name, and as Oracle writes them. */
    private static final Pattern IN_URL = Pattern.compile(
            "(?i)[?&;:(,] ?(?:\\w{0,40}password\\d?|pwd|passwd) *+=(?<property>\\{[^}\\n]*+|[^&;\"\\n]*+)"
                    + "|//[^/@?;:\\s]*+:(?<host>[^/?;\\s]{0,999})@"
                    + "|:\\w++/(?<oracle>[^/@\\s]++)@");

    /** Any key that names a secret, but for one that rightly names a variable. */
    private static final Pattern KEY = Pattern.compile(
            "(?im)(?:password|passwd|pwd|secret)(?!_env: *+[a-z_]\\w*+ *+(?:[,}#]|$))[\\w.-]{0,40}+[\"']? ?[:：] *+");

    private Passwords() {}

    public static boolean isInUrl(String url) {
        return IN_URL.matcher(url).find();
    }

    public static boolean isKey(String name) {
        return List.of("password", "passwd", "pwd", "pass").contains(name.toLowerCase(Locale.ROOT));
    }

    /** The text with a star for each code point of whatever may be a password. */
    public static String masked(String text) {
        BitSet secret = new BitSet();
        IN_URL.matcher(text)
                .results()
                .forEach(found -> IntStream.rangeClosed(1, found.groupCount())
                        .filter(group -> found.start(group) >= 0)
                        .forEach(group -> secret.set(found.start(group), found.end(group))));
        Matcher key = KEY.matcher(text);
        for (int end = 0; key.find(end); ) {
            end = valueEnd(text, key.end());
            secret.set(key.end(), end);
        }
        StringBuilder masked = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            masked.appendCodePoint(secret.get(at) ? '*' : text.codePointAt(at));
        }
        return masked.toString();
    }

    /** Errs on the side of hiding: a value runs to the line's end, unless another key clearly follows it. */
    private static int valueEnd(String text, int start) {
        int closingQuote = start < text.length() && "\"'".indexOf(text.charAt(start)) >= 0
                ? text.indexOf(text.charAt(start), start + 1)
                : start;
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && (end < closingQuote || !startsKey(text, end))) {
            end++;
        }
        return end;
    }

    private static boolean startsKey(String text, int at) {
        return text.startsWith(", ", at)
                && text.substring(at, Math.min(text.length(), at + 24)).matches("(?s), \\w+: .*");
    }
}
