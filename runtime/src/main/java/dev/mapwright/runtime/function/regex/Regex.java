package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.string.Strings;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A compiled regex that searches one text at a time. Positions are those of the text's array. */
public final class Regex {
    private final String source;
    private final RegexText text = new RegexText();
    private final Matcher asciiMatcher;
    private final Matcher unicodeMatcher;
    private final Utf8 requiredLiteral;
    private final @Nullable PlainMatcher plainMatcher;
    private Matcher matcher;
    /** The plain matcher, while it stands in for the other. */
    private @Nullable PlainMatcher plain;

    /** Throws IllegalArgumentException, with a message for the user, when the regex is not valid. */
    public Regex(String source) {
        this.source = source;
        try {
            asciiMatcher = Pattern.compile(source).matcher("");
            String portable = RegexSyntax.withPortableBoundaries(source);
            unicodeMatcher = portable.equals(source)
                    ? asciiMatcher
                    : Pattern.compile(portable).matcher("");
        } catch (PatternSyntaxException fault) {
            String place =
                    fault.getIndex() < 0 ? "" : " near character " + Math.min(fault.getIndex() + 1, source.length());
            throw new IllegalArgumentException(
                    BadRecordException.quote(source) + " is not a regex: " + fault.getDescription() + place, fault);
        }
        requiredLiteral = Utf8.of(RegexSyntax.requiredLiteral(source));
        matcher = asciiMatcher;
        plainMatcher = PlainRegexParser.parse(source)
                .map(first -> new PlainMatcher(first, asciiMatcher.groupCount()))
                .orElse(null);
    }

    public int groupCount() {
        return matcher.groupCount();
    }

    /** Starts on a text, and finds its first match. */
    public boolean findFirst(Utf8 subject) {
        return moveTo(subject) && findNext();
    }

    /** Starts on a text, and says whether all of it matches. */
    public boolean matchesWhole(Utf8 subject) {
        return moveTo(subject) && search(/* isWhole= */ true);
    }

    /** Finds the match after the one that was just found. */
    public boolean findNext() {
        // After an empty match, a Matcher moves on by one char, which may be half of a code point.
        while (search(/* isWhole= */ false)) {
            if (plain != null || !text.isInsidePair(matcher.start())) {
                return true;
            }
        }
        return false;
    }

    private boolean moveTo(Utf8 subject) {
        if (!Strings.contains(subject, requiredLiteral)) {
            return false;
        }
        text.moveTo(subject);
        plain = text.isAscii() ? plainMatcher : null;
        if (plain != null) {
            plain.moveTo(subject);
        } else {
            matcher = (text.isAscii() ? asciiMatcher : unicodeMatcher).reset(text);
        }
        return true;
    }

    private boolean search(boolean isWhole) {
        try {
            return plain != null ? plain.search(isWhole) : isWhole ? matcher.matches() : matcher.find();
        } catch (RegexText.Exhausted | StackOverflowError runaway) {
            throw new BadRecordException(
                    "the regex " + BadRecordException.quote(source) + " runs away on " + BadRecordException.quote(text)
                            + "; avoid nested repeats such as (a+)+, and write [ab]* for (a|b)*");
        }
    }

    /** Where a group of the current match starts, or -1 when it took no part. */
    public int start(int group) {
        return plain != null ? plain.start(group) : positionOf(matcher.start(group));
    }

    public int end(int group) {
        return plain != null ? plain.end(group) : positionOf(matcher.end(group));
    }

    int start(String name) {
        if (plain != null) {
            throw noGroup(name);
        }
        try {
            return positionOf(matcher.start(name));
        } catch (IllegalArgumentException missing) {
            throw noGroup(name);
        }
    }

    int end(String name) {
        return positionOf(matcher.end(name));
    }

    private int positionOf(int index) {
        return index < 0 ? -1 : text.positionOf(index);
    }

    int checkGroup(long group) {
        if (group < 0 || group > groupCount()) {
            throw noGroup(group + "; its groups are 0 (the whole match) to " + groupCount());
        }
        return (int) group;
    }

    /** Java 17 cannot list a pattern's names, so this looks in its source. */
    void checkGroup(String name) {
        if (!source.contains("(?<" + name + ">")) {
            throw noGroup(name);
        }
    }

    private BadRecordException noGroup(String group) {
        return new BadRecordException("the regex " + BadRecordException.quote(source) + " has no group " + group);
    }
}
