package dev.mapwright.runtime.function.regex;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What can be told from the source of a valid regex. */
final class RegexSyntax {
    /** An escape, a count in braces, the start of a class, or one character. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\(?:Q.*?(?:\\\\E|\\z)|[pPxN]\\{[^}]*}|b\\{g}|[pPc].|x..|u....|k<[^>]*>|\\d+|.)|\\{[\\d,]*}|\\[\\^?]?|.");

    private static final Pattern FLAGS_OR_QUOTING = Pattern.compile("\\(\\?[-a-zA-Z]|\\\\Q");
    private static final String BOUNDARY = "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";

    private RegexSyntax() {}

    static boolean hasFlagsOrQuoting(String regex) {
        return FLAGS_OR_QUOTING.matcher(regex).find();
    }

    static List<String> tokens(String regex) {
        return TOKEN.matcher(regex).results().map(MatchResult::group).toList();
    }

    /** The longest literal text that every match surely holds; empty when there is none or any doubt. */
    static String requiredLiteral(String regex) {
        if (hasFlagsOrQuoting(regex)) {
            return "";
        }
        List<String> tokens = tokens(regex);
        String longest = "";
        StringBuilder run = new StringBuilder();
        int classes = 0;
        int groups = 0;
        for (int index = 0; index < tokens.size(); index++) {
            String token = tokens.get(index);
            boolean isTopLevel = classes == 0 && groups == 0;
            if (isTopLevel && token.equals("|")) {
                return "";
            }
            boolean isCounted = index + 1 < tokens.size()
                    && "?*+{".indexOf(tokens.get(index + 1).charAt(0)) >= 0;
            if (isTopLevel && !isCounted && isLiteral(token)) {
                run.append(token, token.startsWith("\\") ? 1 : 0, token.length());
                longest = run.length() > longest.length() ? run.toString() : longest;
            } else {
                run.setLength(0);
            }
            groups += classes > 0 ? 0 : token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            classes += token.startsWith("[") ? 1 : classes > 0 && token.equals("]") ? -1 : 0;
        }
        return longest;
    }

    private static boolean isLiteral(String token) {
        return token.startsWith("\\")
                ? !Character.isLetterOrDigit(token.charAt(1))
                : "[](){}.^$?*+".indexOf(token.charAt(0)) < 0;
    }

    /** Spells out word boundaries in terms of {@code \w}. Outside ASCII, Java 17 and later ones disagree on them. */
    static String withPortableBoundaries(String regex) {
        return tokens(regex).stream()
                .map(token -> switch (token) {
                    case "\\b" -> BOUNDARY;
                    case "\\B" -> "(?!" + BOUNDARY + ")";
                    default -> token;
                })
                .collect(joining());
    }
}
