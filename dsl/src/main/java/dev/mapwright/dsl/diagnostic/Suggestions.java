package dev.mapwright.dsl.diagnostic;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds what a misspelt name was meant to be. */
public final class Suggestions {
    private static final int MAX_LISTED = 16;
    private static final int MAX_COMPARED_LENGTH = 64;

    private Suggestions() {}

    /** The choice that is close to a name, ignoring case and word separators, if one is. */
    public static Optional<String> nearest(String name, Collection<String> choices) {
        String wanted = folded(name);
        if (wanted.length() > MAX_COMPARED_LENGTH) {
            return Optional.empty();
        }
        int allowed = wanted.length() <= 2 ? 0 : wanted.length() <= 5 ? 1 : 2;
        String best = null;
        for (String choice : choices) {
            String folded = folded(choice);
            int distance = Math.abs(folded.length() - wanted.length()) > allowed
                    ? Integer.MAX_VALUE
                    : distance(wanted, folded);
            if (distance <= allowed) {
                best = choice;
                allowed = distance - 1;
            }
        }
        return Optional.ofNullable(best);
    }

    /** A hint that names the nearest choice, or else lists them; {@code what} is their plural. */
    public static String hint(String name, Collection<String> choices, String what) {
        return nearest(name, choices).map(Suggestions::didYouMean).orElseGet(() -> listing(choices, what));
    }

    public static String didYouMean(String choice) {
        return "did you mean `" + choice + "`?";
    }

    public static String listing(Collection<String> choices, String what) {
        return choices.isEmpty()
                ? "there are no " + what + " here"
                : "the " + what + " here are "
                        + choices.stream().limit(MAX_LISTED).collect(joining(", "))
                        + (choices.size() > MAX_LISTED ? " and " + (choices.size() - MAX_LISTED) + " more" : "");
    }

    /** A name with its case and separators taken out, so that spellings of it compare equal. */
    public static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
    }

    /** Edits between two texts, where swapping two neighbours is one. */
    private static int distance(String left, String right) {
        int[][] edits = new int[left.length() + 1][right.length() + 1];
        for (int row = 0; row <= left.length(); row++) {
            for (int column = 0; column <= right.length(); column++) {
                if (row == 0 || column == 0) {
                    edits[row][column] = row + column;
                    continue;
                }
                int replaced = edits[row - 1][column - 1] + (left.charAt(row - 1) == right.charAt(column - 1) ? 0 : 1);
                int least = Math.min(replaced, Math.min(edits[row - 1][column], edits[row][column - 1]) + 1);
                boolean isSwap = row > 1
                        && column > 1
                        && left.charAt(row - 1) == right.charAt(column - 2)
                        && left.charAt(row - 2) == right.charAt(column - 1);
                edits[row][column] = isSwap ? Math.min(least, edits[row - 2][column - 2] + 1) : least;
            }
        }
        return edits[left.length()][right.length()];
    }
}
