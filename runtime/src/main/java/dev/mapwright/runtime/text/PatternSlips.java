package dev.mapwright.runtime.text;

import java.util.List;

/** Letters of a time pattern that java.time accepts, but that were surely meant in the other case. */
final class PatternSlips {
    private static final String HOURS = "HhKk";

    private PatternSlips() {}

    static void refuse(List<PatternToken> tokens) {
        if (PatternToken.anyOf(tokens, "Y") && !PatternToken.anyOf(tokens, "w")) {
            throw new IllegalArgumentException(
                    "`Y` is the year of the week, which is wrong around New Year without `w`; write `y`");
        }
        boolean hasMonth = PatternToken.anyOf(tokens, "ML");
        if (hasMonth && PatternToken.anyOf(tokens, "D") && !PatternToken.anyOf(tokens, "d")) {
            throw new IllegalArgumentException("`D` is the day of the year; for the day of the month, write `d`");
        }
        StringBuilder letters = new StringBuilder();
        tokens.forEach(token -> letters.append(
                token.letter() != PatternToken.LITERAL
                        ? token.letter()
                        : token.text().equals(":") ? ":" : ""));
        String shape = letters.toString();
        if (!hasMonth && shape.matches(".*([yud]m|(?<![:" + HOURS + "])m[yud]).*")) {
            throw new IllegalArgumentException("`m` is the minute; for the month, write `M`");
        }
        if (!PatternToken.anyOf(tokens, "m") && shape.matches(".*[" + HOURS + "]:M.*")) {
            throw new IllegalArgumentException("`M` is the month; for the minute, write `m`");
        }
    }
}
