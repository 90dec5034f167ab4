package dev.mapwright.dsl.expression;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The escapes of separators and of {@code e'...'} literals. */
public final class Escapes {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[tnrf0\\\\'])");

    private Escapes() {}

    /** Resolves the known escapes, and leaves any other backslash as it is. */
    public static String resolve(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            String code = escape.group(1);
            int character = code.length() > 1
                    ? HexFormat.fromHexDigits(code.substring(1))
                    : "\t\n\r\f\0\\'".charAt("tnrf0\\'".indexOf(code));
            return Matcher.quoteReplacement(String.valueOf((char) character));
        });
    }

    static boolean areAllKnown(String text) {
        return !ESCAPE.matcher(text).replaceAll("").contains("\\");
    }
}
