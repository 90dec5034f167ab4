package dev.mapwright.dsl.yaml;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shows a line as it should have been written. */
public final class Quoting {
    private static final int MAX_CONTEXT = 120;

    private Quoting() {}

    /** A hint with the line of a range, which is put in double quotes as it stands. */
    public static String hint(SourceFile source, Range range) {
        return hint(source, Map.of(range, source.shown(range)));
    }

    /** A hint with the line of some ranges, each replaced by a value in double quotes. */
    public static String hint(SourceFile source, Map<Range, String> values) {
        List<Range> ranges = values.keySet().stream()
                .sorted(Comparator.comparingInt(Range::start))
                .toList();
        StringBuilder line = new StringBuilder();
        int first = ranges.getFirst().start();
        int offset = Math.max(source.lineRange(source.line(first)).start(), first - MAX_CONTEXT);
        for (Range range : ranges) {
            String value = requireNonNull(values.get(range))
                    .lines()
                    .map(String::strip)
                    .collect(joining(" "))
                    .replace("\\", "\\\\")
                    .replace("\"", "\\\"");
            line.append(source.shown(new Range(offset, range.start())))
                    .append('"')
                    .append(value)
                    .append('"');
            offset = range.end();
        }
        int end = Math.min(source.lineRange(source.line(offset)).end(), offset + MAX_CONTEXT);
        return "put it in double quotes:\n  "
                + line.append(source.shown(new Range(offset, end))).toString().strip();
    }

    /** The whole of an unquoted value, if YAML took the rest of its line for a comment. */
    public static Optional<Range> cutByComment(SourceFile source, Scalar value) {
        Range range = value.range();
        return value.style() != Scalar.Style.PLAIN || source.at(range.end()) != ' '
                ? Optional.empty()
                : UnquotedExpressions.find(source, source.line(range.start()), false).stream()
                        .filter(whole -> whole.start() == range.start() && whole.end() > range.end())
                        .findFirst();
    }
}
