package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.HexFormat;

/** A single value: its text once YAML's quoting and folding are undone, with no type guessed. */
public record Scalar(Range range, String text, Style style) implements Node {
    /** How it was written. */
    public enum Style {
        PLAIN,
        SINGLE_QUOTED,
        DOUBLE_QUOTED,
        BLOCK
    }

    /** Whether nothing at all was written. */
    public boolean isAbsent() {
        return style == Style.PLAIN && text.isEmpty();
    }

    /** Where a stretch of the text, in code points, stands in the file. */
    public Range locate(SourceFile source, int from, int to) {
        int[] points = text.codePoints().toArray();
        int offset = contentStart(source);
        int start = -1;
        int end = offset;
        // Folding changes only white space, so the other characters of text and file pair up in order.
        for (int index = 0; index < Math.min(Math.max(to, from + 1), points.length); index++) {
            if (!isSpace(points[index])) {
                offset = skipSpace(source, offset);
                start = start < 0 && index >= from ? offset : start;
                offset = Math.min(offset + writtenLength(source, offset), range.end());
                end = offset;
            }
        }
        return new Range(start < 0 ? end : start, end);
    }

    private int contentStart(SourceFile source) {
        return switch (style) {
            case PLAIN -> range.start();
            case SINGLE_QUOTED, DOUBLE_QUOTED -> range.start() + 1;
            case BLOCK -> source.lineRange(source.line(range.start())).end();
        };
    }

    private int skipSpace(SourceFile source, int from) {
        int offset = from;
        while (offset < range.end() && (isSpace(source.at(offset)) || isEscapedSpace(source, offset))) {
            offset += writtenLength(source, offset);
        }
        return Math.min(offset, range.end());
    }

    private boolean isEscapedSpace(SourceFile source, int offset) {
        if (style != Style.DOUBLE_QUOTED || source.at(offset) != '\\') {
            return false;
        }
        int length = writtenLength(source, offset);
        return length == 2
                ? "tnr \t\n".indexOf(source.at(offset + 1)) >= 0
                : isSpace(HexFormat.fromHexDigits(source.text(new Range(offset + 2, offset + length))));
    }

    private int writtenLength(SourceFile source, int offset) {
        if (style == Style.DOUBLE_QUOTED && source.at(offset) == '\\') {
            return switch (source.at(offset + 1)) {
                case 'x' -> 4;
                case 'u' -> 6;
                case 'U' -> 10;
                default -> 2;
            };
        }
        return style == Style.SINGLE_QUOTED && source.at(offset) == '\'' ? 2 : 1;
    }

    private static boolean isSpace(int point) {
        return point == ' ' || point == '\t' || point == '\n' || point == '\r';
    }
}
