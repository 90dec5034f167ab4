package dev.mapwright.runner.terminal;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** One of the tool's two output streams. Java cannot tell whether each is a terminal, so the launcher does. */
public enum Terminal {
    OUT,
    ERR;

    private static final Pattern MARKED = Pattern.compile(
            "(?m)(\\berror(?:\\[[\\w-]+])?:|(?<=\\| {0,200})\\^+$)|(\\bwarning\\[[\\w-]+]:)|(\\bhint:)");
    private static final List<String> COLOURS = List.of("1;31", "1;33", "1;36");

    public boolean isInteractive() {
        return Boolean.getBoolean("mapwright.terminal." + name().toLowerCase(Locale.ROOT));
    }

    /** Colours the words that mark errors, warnings and hints, unless NO_COLOR is set or nobody is watching. */
    public String paint(String text) {
        return isInteractive() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty() ? coloured(text) : text;
    }

    static String coloured(String text) {
        return MARKED.matcher(text).replaceAll(mark -> {
            int kind = mark.group(1) != null ? 0 : mark.group(2) != null ? 1 : 2;
            return "\u001B[" + COLOURS.get(kind) + "m$0\u001B[0m";
        });
    }
}
