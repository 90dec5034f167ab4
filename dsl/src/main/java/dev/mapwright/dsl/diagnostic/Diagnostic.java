package dev.mapwright.dsl.diagnostic;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.source.Passwords;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;

/** One finding. Its hint says what to change, and may have several lines. */
public record Diagnostic(SourceFile source, Range range, Code code, String message, String hint) {
    private static final int MAX_SHOWN_BEFORE = 80;
    private static final int MAX_SHOWN = 160;

    public Diagnostic {
        message = shortened(Passwords.masked(message));
        hint = hint.lines().map(Diagnostic::shortened).collect(joining("\n"));
    }

    /** A message may quote a name or a value of any length. */
    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= 3 * MAX_SHOWN
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_SHOWN)) + "..."
                        + text.substring(text.offsetByCodePoints(text.length(), -MAX_SHOWN));
    }

    public int line() {
        return source.line(range.start());
    }

    public int column() {
        return source.column(range.start());
    }

    public int endLine() {
        return source.line(end());
    }

    /** The column after its last character. */
    public int endColumn() {
        return source.column(end());
    }

    /** YAML ends a block where the next thing starts, which may be lines later. */
    private int end() {
        int end = Math.clamp(range.end(), range.start(), source.length());
        while (end > range.start() && Character.isWhitespace(source.at(end - 1))) {
            end--;
        }
        return end;
    }

    public boolean isError() {
        return code.severity() == Code.Severity.ERROR;
    }

    /** The finding as a compiler would print it, with its line underlined. */
    public String render() {
        String gutter = " ".repeat(String.valueOf(line()).length() + 2);
        return printable(source.name()) + ":" + line() + ":" + column() + ": "
                + code.severity().label() + "[" + code.id() + "]: " + printable(message) + "\n"
                + (source.length() == 0 ? "" : excerpt(gutter))
                + gutter + "= hint: " + hint.lines().map(Diagnostic::printable).collect(joining("\n" + gutter + "  "))
                + "\n";
    }

    private String excerpt(String gutter) {
        Range whole = source.lineRange(line());
        int from = whole.end() - whole.start() <= MAX_SHOWN
                ? whole.start()
                : Math.max(whole.start(), range.start() - MAX_SHOWN_BEFORE);
        int to = Math.min(whole.end(), from + MAX_SHOWN);
        String before = (from > whole.start() ? "..." : "") + source.shown(new Range(from, range.start()));
        String rest = source.shown(new Range(range.start(), to)) + (to < whole.end() ? "..." : "");
        String marked = source.shown(new Range(range.start(), Math.clamp(range.end(), range.start(), to)));
        return (" " + line() + " | " + printable(before + rest)).stripTrailing() + "\n" + gutter + "| "
                + " ".repeat(TerminalWidth.of(before)) + "^".repeat(Math.max(1, TerminalWidth.of(marked))) + "\n";
    }

    private static String printable(String text) {
        return text.replace('\t', ' ').replace('\n', ' ').replaceAll("\\p{Cc}", "?");
    }
}
