package dev.mapwright.codegen.source;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** Makes a user's text safe to stand in a comment, where it could otherwise end the comment or become code. */
public final class Comments {
    private static final int WIDTH = 88;
    private static final int MAX_LENGTH = 4 * WIDTH;

    private Comments() {}

    /** The lines of a {@code //} comment. A very long text is cut short. */
    static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        String rest = text.codePointCount(0, text.length()) > MAX_LENGTH
                ? text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "..."
                : text;
        for (int cut = rest.lastIndexOf(' ', WIDTH);
                rest.length() > WIDTH && cut > 4;
                cut = rest.lastIndexOf(' ', WIDTH)) {
            lines.add(oneLine(rest.substring(0, cut)));
            rest = "   " + rest.substring(cut);
        }
        lines.add(oneLine(rest));
        return lines;
    }

    /** Text for Javadoc. */
    public static String javadoc(String text) {
        return oneLine(text.strip().replaceAll("\\s+", " "))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("@", "&#64;")
                .replace("*/", "*&#47;")
                .replace("/*", "&#47;*");
    }

    /** Javadoc of some paragraphs, wrapped. Their users' text must have been through {@link #javadoc(String)}. */
    public static CodeBlock javadoc(List<String> paragraphs) {
        return CodeBlock.of(
                "$L\n",
                paragraphs.stream()
                        .filter(paragraph -> !paragraph.isEmpty())
                        .collect(joining("\n\n<p>"))
                        .lines()
                        .map(line -> line.replaceAll("\\G(?=.{97})(.{1,96}|\\S+) (?![/*])", "$1\n"))
                        .collect(joining("\n")));
    }

    /** The compiler reads a backslash and a u as an escape even in a comment, unless that backslash is itself escaped. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ").replaceAll("(\\\\++)(?=u)", "$1$1");
    }
}
