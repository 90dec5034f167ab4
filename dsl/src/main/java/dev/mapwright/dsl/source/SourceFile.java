package dev.mapwright.dsl.source;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A spec's text, with the name that the user gave for its file. */
public final class SourceFile {
    private final String name;
    private final int[] points;
    private final int[] lineStarts;
    private int @Nullable [] maskedPoints;

    public SourceFile(String name, String text) {
        this.name = name;
        // Every kind of line end becomes LF, as YAML has it; a byte-order mark is no part of the text.
        points = text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .codePoints()
                .skip(text.startsWith("\uFEFF") ? 1 : 0)
                .toArray();
        lineStarts = IntStream.rangeClosed(0, points.length)
                .filter(offset -> offset == 0 || points[offset - 1] == '\n')
                .toArray();
    }

    public String name() {
        return name;
    }

    public int length() {
        return points.length;
    }

    /** The code point at an offset, or a line break past either end. */
    public int at(int offset) {
        return offset >= 0 && offset < points.length ? points[offset] : '\n';
    }

    public String text() {
        return text(new Range(0, points.length));
    }

    public String text(Range range) {
        return new String(points, range.start(), range.end() - range.start());
    }

    /** The same text as it may be printed, with stars for passwords. */
    public String shown(Range range) {
        if (maskedPoints == null) {
            maskedPoints = Passwords.masked(text()).codePoints().toArray();
        }
        return new String(maskedPoints, range.start(), range.end() - range.start());
    }

    /** The line of an offset, from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column of an offset, from 1. */
    public int column(int offset) {
        return offset - lineStarts[line(offset) - 1] + 1;
    }

    /** A line without its break. */
    public Range lineRange(int line) {
        return new Range(lineStarts[line - 1], line < lineStarts.length ? lineStarts[line] - 1 : points.length);
    }
}
