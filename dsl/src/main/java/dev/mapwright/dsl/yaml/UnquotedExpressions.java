package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Reads one line as its author meant it, to find expressions that YAML would cut or misread. */
final class UnquotedExpressions {
    /** How many lines a call that is left open may run on for. */
    private static final int MAX_LINES = 10;

    private static final int MAX_LOOK_AHEAD = 400;

    private final SourceFile source;
    private int end;
    private final List<Range> found = new ArrayList<>();
    private int offset;
    private int flowDepth;

    private UnquotedExpressions(SourceFile source, int line, boolean startsInFlow) {
        this.source = source;
        offset = source.lineRange(line).start();
        end = source.lineRange(line).end();
        // A line that opens a brace or bracket of its own shows where the flow starts.
        flowDepth =
                startsInFlow && !source.text(source.lineRange(line)).matches("[\\s-]*([^:(]*:\\s+)?[\\[{].*") ? 1 : 0;
    }

    static List<Range> find(SourceFile source, int line, boolean startsInFlow) {
        UnquotedExpressions scanner = new UnquotedExpressions(source, line, startsInFlow);
        scanner.scanLine();
        return scanner.found;
    }

    /** Whether YAML gives a character a meaning at the start of a value, where an author rarely means it. */
    static boolean isIndicator(int point) {
        return "`[{*%@,".indexOf(point) >= 0;
    }

    /** The expression that a value stands for: double quotes at its start were meant to make a text. */
    static String meant(String written) {
        return written.startsWith("\"") && !written.contains("'") ? written.replace('"', '\'') : written;
    }

    private void scanLine() {
        while (offset < end && source.at(offset) != '#') {
            int point = source.at(offset);
            if ((point == '{' || point == '[') && !startsLongerValue()) {
                flowDepth++;
                offset++;
            } else if (point == '}' || point == ']') {
                flowDepth = Math.max(0, flowDepth - 1);
                offset++;
            } else if (point == ' '
                    || (point == ',' && !isLoneComma())
                    || ((point == '-' || point == ':') && isSpaceAfter(offset))) {
                offset++;
            } else {
                scanValue();
            }
        }
    }

    private boolean isLoneComma() {
        return source.at(offset - 2) == ':' && source.at(offset - 1) == ' ' && offset + 1 == end;
    }

    /** Whether brackets or braces are only the start of a value, as in {@code [1, 2][i]} or {@code {year}/part}. */
    private boolean startsLongerValue() {
        int depth = 0;
        for (int at = offset; at < Math.min(end, offset + MAX_LOOK_AHEAD); at++) {
            depth += nestingChange(source.at(at));
            if (depth == 0) {
                return source.text(new Range(at + 1, Math.min(end, at + 8))).matches("\\s*[^\\s,:#\\]}].*");
            }
        }
        return false;
    }

    private static int nestingChange(int point) {
        return "([{".indexOf(point) >= 0 ? 1 : ")]}".indexOf(point) >= 0 ? -1 : 0;
    }

    private void scanValue() {
        int start = offset;
        int first = source.at(start);
        int lastLine = source.line(start) + MAX_LINES;
        boolean isMisread = isIndicator(first) && !(first == '*' && Character.isLetterOrDigit(source.at(start + 1)));
        int nesting = 0;
        int last = start;
        while (offset < end && (offset == start || nesting > 0 || !endsValue())) {
            int point = source.at(offset);
            int next = isQuote(point) ? quoteEnd() : offset + 1;
            if (next > end) {
                offset = end;
                return;
            }
            boolean isInYamlQuotes = offset == start && isQuote(point);
            isMisread |= !isInYamlQuotes && (isSpecial(new Range(offset, next)) || (isQuote(first) && point != ' '));
            nesting += nestingChange(point);
            last = point == ' ' ? last : next;
            offset = next;
            if (offset == end && nesting > 0 && flowDepth > 0 && end < source.length() && source.line(end) < lastLine) {
                end = source.lineRange(source.line(end) + 1).end();
            }
        }
        // A leading ! is reported as a tag, with what to write instead.
        if (isMisread && nesting == 0 && first != '!') {
            found.add(new Range(start, last));
        }
    }

    private boolean endsValue() {
        int point = source.at(offset);
        return (point == ':' && isSpaceAfter(offset))
                || (point == '#' && source.at(offset - 1) == ' ')
                || (flowDepth > 0 && (point == ',' || point == '}' || point == ']'));
    }

    private boolean isSpecial(Range range) {
        String text = source.text(range);
        return text.contains(": ")
                || text.contains(" #")
                || (flowDepth > 0 && text.chars().anyMatch(point -> ",[]{}".indexOf(point) >= 0));
    }

    /** The offset after the closing quote, or one past the line's end. */
    private int quoteEnd() {
        int quote = source.at(offset);
        for (int at = offset + 1; at < end; at++) {
            boolean isEscape =
                    quote == '"' ? source.at(at) == '\\' : source.at(at) == quote && source.at(at + 1) == quote;
            if (isEscape) {
                at++;
            } else if (source.at(at) == quote) {
                return at + 1;
            }
        }
        return end + 1;
    }

    private static boolean isQuote(int point) {
        return point == '\'' || point == '"' || point == '`';
    }

    private boolean isSpaceAfter(int at) {
        return source.at(at + 1) == ' ' || source.at(at + 1) == '\n';
    }
}
