package dev.mapwright.runner.preview;

import dev.mapwright.dsl.diagnostic.TerminalWidth;
import dev.mapwright.dsl.model.Field;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows under their fields' names and types, aligned as a terminal shows them. */
final class TextTable {
    private static final int MAX_CELL_WIDTH = 40;
    private static final int MAX_LONE_CELL_WIDTH = 100;

    private TextTable() {}

    static String of(List<Field> fields, List<List<String>> rows) {
        List<StringBuilder> lines =
                Stream.generate(StringBuilder::new).limit(2L + rows.size()).toList();
        for (int index = 0; index < fields.size(); index++) {
            int column = index;
            Field field = fields.get(column);
            List<String> cells = Stream.concat(
                            Stream.of(field.name(), field.type().toString()),
                            rows.stream().map(row -> row.get(column)))
                    .map(text -> shortened(text, fields.size() > 2 ? MAX_CELL_WIDTH : MAX_LONE_CELL_WIDTH))
                    .toList();
            int width = cells.stream().mapToInt(TerminalWidth::of).max().orElseThrow();
            for (int line = 0; line < cells.size(); line++) {
                String cell = cells.get(line);
                String padding = " ".repeat(width - TerminalWidth.of(cell));
                lines.get(line).append("  ").append(field.type().isNumber() ? padding + cell : cell + padding);
            }
        }
        return lines.stream()
                .map(line -> line.toString().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    /** Data must not move the cursor or change the terminal. */
    static String shortened(String text, int width) {
        String start = text.length() > 4 * width ? text.substring(0, 4 * width) + "…" : text;
        String shown = start.replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", "?");
        if (TerminalWidth.of(shown) <= width) {
            return shown;
        }
        while (TerminalWidth.of(shown) >= width) {
            shown = shown.substring(0, shown.offsetByCodePoints(shown.length(), -1));
        }
        return shown + "…";
    }
}
