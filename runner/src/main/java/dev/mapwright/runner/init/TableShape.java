package dev.mapwright.runner.init;

import dev.mapwright.runtime.format.csv.CsvInputFormat;
import dev.mapwright.runtime.input.columns.Cells;
import dev.mapwright.runtime.input.text.TextFile;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.UnfinishedRecordException;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a file's first records fall into columns with one separator.
 *
 * @param start the index of the table's first record, which may have a title above it
 * @param fit the share of all records that have the table's width
 */
record TableShape(String format, String separator, List<List<String>> records, int width, int start, double fit) {
    private static final int RECORDS = 300;
    private static final int MAX_TITLE_ROWS = 19;
    private static final double LEAST_FIT = 0.9;

    /** The best way to cut a file into two or more columns, if any is good. */
    static Optional<TableShape> find(TextFile file) throws IOException {
        List<TableShape> shapes = new ArrayList<>();
        // Commas also stand in numbers and in prose, so of shapes that fit alike they come late.
        for (String separator : List.of("\t", ";", "|", ",")) {
            TableShape quoted = of(file, "csv", separator);
            TableShape plain = of(file, "delimited", separator);
            // Files with tabs or bars seldom quote, so there a quote is taken for text unless some were seen at work.
            boolean prefersPlain = "\t|".contains(separator) && quoted.records.equals(plain.records);
            shapes.addAll(prefersPlain ? List.of(plain) : List.of(quoted, plain));
        }
        TableShape spaced = of(file, "delimited", "whitespace");
        if (spaced.fit == 1
                && spaced.rows().size() > 1
                && IntStream.range(0, spaced.width).anyMatch(spaced::holdsValues)) {
            shapes.add(spaced);
        }
        return shapes.stream().filter(TableShape::isTable).max(Comparator.comparingDouble(TableShape::fit));
    }

    static TableShape of(TextFile file, String format, String separator) throws IOException {
        List<List<String>> records = new ArrayList<>();
        try (TextRecords reader = file.records(0, Long.MAX_VALUE, file.plainEnds())) {
            Cells cells = format.equals("csv")
                    ? CsvInputFormat.cells(reader, separator, (byte) '"')
                    : Cells.separatedBy(separator);
            while (records.size() < RECORDS && reader.advance()) {
                records.add(cells.isBare(reader) ? List.of() : textsOf(cells, reader));
            }
        } catch (UnfinishedRecordException _) {
            records.clear();
        }
        Map<Integer, Long> widths = records.stream()
                .filter(cells -> !cells.isEmpty())
                .collect(Collectors.groupingBy(List::size, TreeMap::new, Collectors.counting()));
        int width = widths.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(widths::get).thenComparing(Comparator.naturalOrder()))
                .orElse(0);
        // A spreadsheet pads a title with separators, so the table starts at the first row that is mostly filled.
        int start = IntStream.range(0, Math.min(records.size(), MAX_TITLE_ROWS + 1))
                .filter(index -> records.get(index).size() == width
                        && 2
                                        * records.get(index).stream()
                                                .filter(cell -> !cell.isBlank())
                                                .count()
                                > width)
                .findFirst()
                .orElse(0);
        double total = widths.values().stream().mapToLong(count -> count).sum();
        return new TableShape(
                format, separator, records, width, start, widths.getOrDefault(width, 0L) / Math.max(1, total));
    }

    private static List<String> textsOf(Cells cells, TextRecords reader) {
        try {
            return cells.texts(reader);
        } catch (BadRecordException _) {
            return List.of(reader.text());
        }
    }

    /** The table's rows, with its header if it has one. */
    List<List<String>> rows() {
        return records.stream()
                .skip(start)
                .filter(cells -> cells.size() == width)
                .toList();
    }

    private boolean isTable() {
        long below =
                records.stream().skip(start).filter(cells -> !cells.isEmpty()).count();
        return width > 1 && fit >= 0.5 && rows().size() >= LEAST_FIT * below;
    }

    private boolean holdsValues(int column) {
        List<String> cells = rows().stream()
                .skip(1)
                .map(row -> row.get(column))
                .filter(cell -> !cell.isBlank())
                .toList();
        return 2 * cells.stream().filter(TypeGuess::isValue).count() > cells.size();
    }

    /** Names are not numbers or times, and do not come again. Over nothing but text, only a CSV file is taken to have them. */
    boolean hasHeader(boolean isNamedCsv) {
        List<List<String>> rows = rows();
        List<String> first = rows.getFirst();
        boolean isOverValues = IntStream.range(0, width)
                .anyMatch(column -> holdsValues(column)
                        && first.get(column).matches("(?s).*\\p{L}.*")
                        && !TypeGuess.isValue(first.get(column)));
        boolean looksLikeData = IntStream.range(0, width)
                .anyMatch(column -> TypeGuess.isValue(first.get(column))
                        || (!first.get(column).isBlank()
                                && rows.stream()
                                        .skip(1)
                                        .anyMatch(row -> row.get(column).equals(first.get(column)))));
        return isOverValues || (isNamedCsv && !looksLikeData);
    }
}
