package dev.mapwright.dsl.yaml;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Shows a line as it should have been written. */
public final class Quoting {
    private Quoting() {}

    /** A hint with the line of some ranges, each replaced by a value in double quotes. */
    public static String hint(SourceFile source, Map<Range, String> values) {
        List<Range> ranges = values.keySet().stream()
                .sorted(Comparator.comparingInt(Range::start))
                .toList();
        StringBuilder line = new StringBuilder();
        int offset = source.lineRange(source.line(ranges.getFirst().start())).start();
        for (Range range : ranges) {
            String value =
                    requireNonNull(values.get(range)).replace("\\", "\\\\").replace("\"", "\\\"");
            line.append(source.text(new Range(offset, range.start())))
                    .append('"')
                    .append(value)
                    .append('"');
            offset = range.end();
        }
        line.append(source.text(
                new Range(offset, source.lineRange(source.line(offset)).end())));
        return "put it in double quotes:\n  " + line.toString().strip();
    }
}
