package dev.mapwright.runtime.function.regex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a valid regex into steps, if it is plain: characters and classes with any counts, groups that are at most
 * optional, {@code |}, {@code ^} and {@code $}. Which bytes a class holds is asked of {@link Pattern}.
 */
final class PlainRegexParser {
    /** Matching recurses once for each step. */
    private static final int MAX_TOKENS = 400;

    private static final Pattern COUNT = Pattern.compile("[?*+]|\\{(\\d{1,9})(,?)(\\d{0,9})}");
    private static final Pattern ONE_CHARACTER =
            Pattern.compile("(?s)\\\\(?:[dDsSwWhHtnrf]|[pP].+|[^a-zA-Z0-9])|[^\\\\?*+{]");

    /** A piece of a regex, which is given what follows it. */
    private interface Piece extends UnaryOperator<RegexStep> {}

    private final Deque<String> tokens;
    private int groups;
    private boolean isPlain = true;

    private PlainRegexParser(List<String> tokens) {
        this.tokens = new ArrayDeque<>(tokens);
    }

    static Optional<RegexStep> parse(String regex) {
        List<String> tokens = RegexSyntax.tokens(regex);
        if (tokens.size() > MAX_TOKENS || RegexSyntax.hasFlagsOrQuoting(regex)) {
            return Optional.empty();
        }
        PlainRegexParser parser = new PlainRegexParser(tokens);
        Piece whole = parser.alternatives();
        return parser.isPlain && parser.tokens.isEmpty()
                ? Optional.of(whole.apply(RegexStep.done()))
                : Optional.empty();
    }

    private boolean take(String token) {
        boolean isNext = token.equals(tokens.peek());
        if (isNext) {
            tokens.pop();
        }
        return isNext;
    }

    private Piece alternatives() {
        Piece preferred = sequence();
        if (!take("|")) {
            return preferred;
        }
        Piece otherwise = alternatives();
        return next -> RegexStep.choice(preferred.apply(next), otherwise.apply(next));
    }

    private Piece sequence() {
        if (tokens.isEmpty() || tokens.element().equals("|") || tokens.element().equals(")")) {
            return next -> next;
        }
        String token = tokens.pop();
        Piece head = switch (token) {
            case "^" -> next -> RegexStep.before(next, RegexStep.Kind.START);
            case "$" -> next -> RegexStep.before(next, RegexStep.Kind.END);
            case "(" -> group();
            default -> counted(set(token));
        };
        Piece rest = sequence();
        return next -> head.apply(rest.apply(next));
    }

    private Piece group() {
        boolean captures = !take("?");
        isPlain &= captures || take(":");
        int number = captures ? ++groups : 0;
        Piece body = alternatives();
        isPlain &= take(")");
        Piece group =
                captures ? next -> RegexStep.mark(2 * number, body.apply(RegexStep.mark(2 * number + 1, next))) : body;
        return take("?") ? next -> RegexStep.choice(group.apply(next), next) : group;
    }

    private boolean[] set(String first) {
        StringBuilder source = new StringBuilder(first);
        int depth = first.startsWith("[") ? 1 : 0;
        isPlain &= depth > 0 || ONE_CHARACTER.matcher(first).matches();
        while (depth > 0 && !tokens.isEmpty()) {
            String token = tokens.pop();
            source.append(token);
            depth += token.startsWith("[") ? 1 : token.equals("]") ? -1 : 0;
        }
        // What an intersection with nothing on one side means has changed between releases of Java.
        isPlain &= depth == 0 && source.indexOf("&&") < 0;
        boolean[] set = new boolean[RegexStep.ASCII];
        if (isPlain) {
            Matcher matcher = Pattern.compile(source.toString()).matcher("");
            for (char value = 0; value < set.length; value++) {
                set[value] = matcher.reset(String.valueOf(value)).matches();
            }
        }
        return set;
    }

    private Piece counted(boolean[] set) {
        Matcher count = COUNT.matcher(tokens.isEmpty() ? "" : tokens.element());
        if (!count.matches()) {
            return next -> RegexStep.run(RegexStep.Kind.POSSESSIVE, set, 1, 1, next);
        }
        String token = tokens.pop();
        boolean isBraced = token.startsWith("{");
        int min = isBraced ? Integer.parseInt(count.group(1)) : token.equals("+") ? 1 : 0;
        int max = !isBraced
                ? (token.equals("?") ? 1 : Integer.MAX_VALUE)
                : count.group(2).isEmpty()
                        ? min
                        : count.group(3).isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(count.group(3));
        isPlain &= !isBraced || !count.group(2).isEmpty() || count.group(3).isEmpty();
        RegexStep.Kind kind =
                take("?") ? RegexStep.Kind.LAZY : take("+") ? RegexStep.Kind.POSSESSIVE : RegexStep.Kind.GREEDY;
        return next -> RegexStep.run(kind, set, min, max, next);
    }
}
