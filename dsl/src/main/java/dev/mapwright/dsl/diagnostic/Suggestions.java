package dev.mapwright.dsl.diagnostic;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds what a misspelt name was meant to be. */
public final class Suggestions {
    private static final int MAX_LISTED = 16;
    private static final int MAX_COMPARED_LENGTH = 64;
    private static final int MAX_COMPARED = 1_024;

    private Suggestions() {}

    /** The choice that is close to a name, ignoring case and word separators, if one is. */
    public static Optional<String> nearest(String name, Collection<String> choices) {
        String wanted = folded(name);
        if (wanted.length() > MAX_COMPARED_LENGTH) {
            return Optional.empty();
        }
        int allowed = wanted.length() <= 2 ? 0 : wanted.length() <= 5 ? 1 : 2;
        String best = null;
        for (String choice : choices.stream().limit(MAX_COMPARED).toList()) {
            String folded = choice.length() > 2 * MAX_COMPARED_LENGTH ? choice : folded(choice);
            while (isWithin(allowed, wanted, 0, folded, 0)) {
                best = choice;
                allowed--;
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

    /** Whether so many edits make the rests of two texts equal, where swapping two neighbours is one. */
    private static boolean isWithin(int edits, String left, int leftStart, String right, int rightStart) {
        if (Math.abs((left.length() - leftStart) - (right.length() - rightStart)) > edits) {
            return false;
        }
        int leftAt = leftStart;
        int rightAt = rightStart;
        while (leftAt < left.length() && rightAt < right.length() && left.charAt(leftAt) == right.charAt(rightAt)) {
            leftAt++;
            rightAt++;
        }
        if (leftAt == left.length() || rightAt == right.length()) {
            return true;
        }
        boolean isSwap =
                left.regionMatches(leftAt, right, rightAt + 1, 1) && left.regionMatches(leftAt + 1, right, rightAt, 1);
        return isWithin(edits - 1, left, leftAt + 1, right, rightAt + 1)
                || isWithin(edits - 1, left, leftAt + 1, right, rightAt)
                || isWithin(edits - 1, left, leftAt, right, rightAt + 1)
                || (isSwap && isWithin(edits - 1, left, leftAt + 2, right, rightAt + 2));
    }
}
