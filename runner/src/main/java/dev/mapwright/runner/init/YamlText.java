package dev.mapwright.runner.init;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Any text as a YAML scalar that stands for just that text. */
final class YamlText {
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?!(null|true|false)$)[\\p{L}\\p{N}_/][\\p{L}\\p{N}_./-]*");
    private static final Pattern ESCAPED = Pattern.compile("[\"\\\\\\p{Cc}\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]");

    private YamlText() {}

    static String of(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : '"'
                        + ESCAPED.matcher(text)
                                .replaceAll(special -> Matcher.quoteReplacement(
                                        switch (special.group()) {
                                            case "\t" -> "\\t";
                                            case "\"", "\\" -> "\\" + special.group();
                                            default ->
                                                "\\u%04X".formatted((int)
                                                        special.group().charAt(0));
                                        }))
                        + '"';
    }

    /** The text as a comment on one line. */
    static String comment(String text) {
        return "# " + text.replaceAll("[\\p{Cc}\\u2028\\u2029]", " ");
    }
}
