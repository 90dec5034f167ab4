package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.Objects;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** Puts the YAML parser's complaints in an author's words. */
final class SyntaxErrors {
    private final Diagnostics diagnostics;

    SyntaxErrors(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void report(MarkedYamlEngineException failure) {
        SourceFile source = diagnostics.source();
        String context = Objects.toString(failure.getContext(), "");
        String problem = failure.getProblem();
        int place = Math.min(
                source.length(), failure.getProblemMark().map(Mark::getIndex).orElse(0));
        // What is left open is easier to mend where it starts than at the end of the file.
        int start = failure.getContextMark().map(Mark::getIndex).orElse(place);
        int lineStart = source.lineRange(source.line(place)).start();
        String before = source.text(new Range(lineStart, place));
        int tag = before.contains(": !") ? before.codePointCount(0, before.indexOf(": !")) : -1;
        if (source.at(place) == '\t') {
            report(place, "YAML does not allow a tab here", "indent with spaces");
        } else if (tag >= 0) {
            reportTag(diagnostics, new Range(lineStart + tag + 2, lineStart + tag + 3));
        } else if (problem.contains("escape")) {
            report(
                    source.at(place - 1) == '\\' ? place - 1 : place,
                    "inside double quotes a backslash starts an escape, and YAML has no such escape",
                    "write each backslash twice, or leave out the double quotes");
        } else if (context.contains("quoted")) {
            report(start, "this quote is never closed", "close it");
        } else if (context.contains("flow") && "[{".indexOf(source.at(start)) >= 0) {
            report(
                    start,
                    "this `" + Character.toString(source.at(start)) + "` is not closed where YAML expects it",
                    "close it, put commas between its items, and put an item that holds symbols in double quotes");
        } else if (context.contains("simple key")) {
            report(start, "this line is not `KEY: VALUE`", "put a colon and a space after the key");
        } else if (problem.contains("mapping values")) {
            report(
                    place,
                    "a key cannot start here, inside another key's value",
                    "indent this line like the keys beside it, or put a value that holds `: ` in double quotes");
        } else if (before.isBlank()) {
            report(
                    place,
                    "this line does not line up with the keys or items above it",
                    "indent it like those that it belongs with, and start each item of a list with `- `");
        } else {
            report(
                    place,
                    "YAML does not expect `"
                            + Character.toString(source.at(place)).strip() + "` here",
                    "remove it, or put the whole value in double quotes");
        }
    }

    static void reportTag(Diagnostics diagnostics, Range tag) {
        diagnostics.report(
                Code.YAML_SYNTAX,
                tag,
                "YAML reads a leading ! as a tag, and specs have none",
                "for negation write `not`; put other text that starts with ! in double quotes");
    }

    private void report(int offset, String message, String hint) {
        diagnostics.report(Code.YAML_SYNTAX, new Range(offset, offset + 1), message, hint);
    }
}
