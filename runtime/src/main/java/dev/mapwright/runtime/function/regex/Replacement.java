package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What takes the place of a match, in Java's syntax: {@code $1}, <code>${name}</code>, and a backslash to escape. */
public final class Replacement {
    private static final Pattern PIECE =
            Pattern.compile("(?s)\\$(\\d+)|\\$\\{([A-Za-z][A-Za-z0-9]*)}|\\\\(\\D)|([^$\\\\]+)");

    private sealed interface Piece {}

    private record Literal(Utf8 text) implements Piece {}

    /** As many of the digits as name a group do so, and the rest are text. */
    private record Numbered(Utf8 digits) implements Piece {}

    private record Named(String name) implements Piece {}

    private final Piece[] pieces;

    /** Throws IllegalArgumentException, with a message for the user, when the text is not valid. */
    public Replacement(String source) {
        List<Piece> found = new ArrayList<>();
        Matcher piece = PIECE.matcher(source);
        for (int position = 0; position < source.length(); position = piece.end()) {
            if (!piece.region(position, source.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        BadRecordException.quote(source)
                                + " is not a replacement: write $1 for a group, \\$ for a dollar sign and \\\\ for a backslash");
            }
            if (piece.group(1) != null) {
                found.add(new Numbered(Utf8.of(piece.group(1))));
            } else if (piece.group(2) != null) {
                found.add(new Named(piece.group(2)));
            } else {
                found.add(new Literal(Utf8.of(piece.group(piece.group(3) == null ? 4 : 3))));
            }
        }
        pieces = found.toArray(Piece[]::new);
    }

    /** Makes a bad record unless the regex has every group that is named here. */
    public void check(Regex regex) {
        for (Piece piece : pieces) {
            if (piece instanceof Numbered numbered) {
                regex.checkGroup(numbered.digits.array()[0] - '0');
            } else if (piece instanceof Named named) {
                regex.checkGroup(named.name);
            }
        }
    }

    void append(ByteBuilder out, Regex match, byte[] array) {
        for (Piece piece : pieces) {
            if (piece instanceof Literal literal) {
                StringResult.append(out, literal.text);
            } else if (piece instanceof Numbered numbered) {
                appendNumbered(out, match, array, numbered.digits);
            } else if (piece instanceof Named named) {
                appendGroup(out, array, match.start(named.name), match.end(named.name));
            }
        }
    }

    private static void appendNumbered(ByteBuilder out, Regex match, byte[] array, Utf8 number) {
        byte[] digits = number.array();
        int group = match.checkGroup(digits[0] - '0');
        int used = 1;
        for (; used < number.end() && group * 10 + digits[used] - '0' <= match.groupCount(); used++) {
            group = group * 10 + digits[used] - '0';
        }
        appendGroup(out, array, match.start(group), match.end(group));
        StringResult.append(out, digits, used, number.end());
    }

    private static void appendGroup(ByteBuilder out, byte[] array, int start, int end) {
        if (start >= 0) {
            StringResult.append(out, array, start, end);
        }
    }
}
