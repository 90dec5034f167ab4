package dev.mapwright.dsl.diagnostic;

import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;

/** One finding. Its hint says what to change, and may have several lines. */
public record Diagnostic(SourceFile source, Range range, Code code, String message, String hint) {
    private static final int MAX_SHOWN_BEFORE = 80;
    private static final int MAX_SHOWN = 160;

    public int line() {
        return source.line(range.start());
    }

    public int column() {
        return source.column(range.start());
    }

    public boolean isError() {
        return code.severity() == Code.Severity.ERROR;
    }

    /** The finding as a compiler would print it, with its line underlined. */
    public String render() {
        Range whole = source.lineRange(line());
        int from = whole.end() - whole.start() <= MAX_SHOWN
                ? whole.start()
                : Math.max(whole.start(), range.start() - MAX_SHOWN_BEFORE);
        int to = Math.min(whole.end(), from + MAX_SHOWN);
        String before = source.text(new Range(from, range.start()));
        String marked = source.text(new Range(range.start(), Math.clamp(range.end(), range.start(), to)));
        String gutter = " ".repeat(String.valueOf(line()).length() + 2);
        return source.name() + ":" + line() + ":" + column() + ": "
                + code.severity().label() + "[" + code.id() + "]: "
                + printable(message) + "\n"
                + (" " + line() + " | " + printable(source.text(new Range(from, to)))).stripTrailing() + "\n"
                + gutter + "| " + " ".repeat(TerminalWidth.of(before))
                + "^".repeat(Math.max(1, TerminalWidth.of(marked))) + "\n"
                + gutter + "= hint: " + hint.lines().map(Diagnostic::printable).collect(joining("\n" + gutter + "  "))
                + "\n";
    }

    private static String printable(String text) {
        return text.replace('\t', ' ').replace('\n', ' ').replaceAll("\\p{Cc}", "?");
    }
}
