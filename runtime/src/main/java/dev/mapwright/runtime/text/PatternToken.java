package dev.mapwright.runtime.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a time pattern.
 *
 * @param letter the letter that is repeated, a bracket, or {@link #LITERAL}
 * @param text the run of letters, or a literal's text without its quotes
 */
record PatternToken(char letter, String text) {
    static final char LITERAL = '\'';

    static List<PatternToken> split(String pattern) {
        List<PatternToken> tokens = new ArrayList<>();
        boolean isQuoted = false;
        int position = 0;
        while (position < pattern.length()) {
            char next = pattern.charAt(position);
            int end = pattern.offsetByCodePoints(position, 1);
            if (pattern.startsWith("''", position)) {
                tokens.add(new PatternToken(LITERAL, "'"));
                end++;
            } else if (next == '\'') {
                isQuoted = !isQuoted;
            } else if (!isQuoted && Texts.isLetter(next)) {
                while (end < pattern.length() && pattern.charAt(end) == next) {
                    end++;
                }
                tokens.add(new PatternToken(next, pattern.substring(position, end)));
            } else {
                boolean isSpecial = !isQuoted && "[]{}#".indexOf(next) >= 0;
                tokens.add(new PatternToken(isSpecial ? next : LITERAL, pattern.substring(position, end)));
            }
            position = end;
        }
        if (isQuoted) {
            throw new IllegalArgumentException("a quote is not closed; write '' for the quote itself");
        }
        return tokens;
    }

    /** Whether any of these letters is among the tokens. */
    static boolean anyOf(List<PatternToken> tokens, String letters) {
        return tokens.stream().anyMatch(token -> letters.indexOf(token.letter) >= 0);
    }

    /** Whether this is one of these letters, so many times. */
    boolean is(String letters, int times) {
        return letters.indexOf(letter) >= 0 && count() == times;
    }

    int count() {
        return text.length();
    }
}
