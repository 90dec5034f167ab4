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
import java.util.function.Predicate;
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
    private static final int MAX_TOTAL_ROWS = 3;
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
        dropClosingSeparators(records);
        Map<Integer, Long> widths = records.stream()
                .filter(cells -> !cells.isEmpty())
                .collect(Collectors.groupingBy(List::size, TreeMap::new, Collectors.counting()));
        int width = widths.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(widths::get).thenComparing(Comparator.naturalOrder()))
                .orElse(0);
        // A spreadsheet pads a title with separators, so the table starts at the first row that is mostly filled.
        int mostlyFilled = firstRow(records, cells -> cells.size() == width && 2 * filled(cells) > width);
        // A title can be mostly filled too, with a label and its value. Then a gap sets the full header apart.
        int full = firstRow(records, cells -> cells.size() == width && filled(cells) == width);
        boolean isSetApart = full > 0
                && records.get(full - 1).isEmpty()
                && records.get(full).stream().noneMatch(TypeGuess::isValue)
                && records.stream()
                        .skip(full + 1L)
                        .limit(1)
                        .flatMap(List::stream)
                        .anyMatch(TypeGuess::isValue);
        int start = isSetApart ? full : mostlyFilled;
        double total = widths.values().stream().mapToLong(count -> count).sum();
        return new TableShape(
                format, separator, records, width, start, widths.getOrDefault(width, 0L) / Math.max(1, total));
    }

    /** The first row that passes a test and could have a title above it, or else 0. */
    private static int firstRow(List<List<String>> records, Predicate<List<String>> test) {
        return IntStream.range(0, Math.min(records.size(), MAX_TITLE_ROWS + 1))
                .filter(index -> test.test(records.get(index)))
                .findFirst()
                .orElse(0);
    }

    private static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    /** Some programs end every row but the header with a separator, which starts no column. */
    private static void dropClosingSeparators(List<List<String>> records) {
        int width = records.stream().mapToInt(List::size).max().orElse(0);
        int first = records.stream().map(List::size).toList().indexOf(width);
        if (width > 2
                && first > 0
                && records.get(first - 1).size() == width - 1
                && records.stream()
                        .allMatch(
                                cells -> cells.size() < width || cells.getLast().isBlank())) {
            records.replaceAll(cells -> cells.size() == width ? cells.subList(0, width - 1) : cells);
        }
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
        List<List<String>> below =
                records.stream().skip(start).filter(cells -> !cells.isEmpty()).toList();
        long totals = below.reversed().stream()
                .limit(MAX_TOTAL_ROWS)
                .takeWhile(cells -> cells.size() != width)
                .count();
        // Totals would outweigh a short table. Prose can look like one too, but has no column of values.
        long counted = below.size() - (IntStream.range(0, width).anyMatch(this::holdsValues) ? totals : 0);
        return width > 1 && fit >= 0.5 && rows().size() >= LEAST_FIT * counted;
    }

    /** Whether the first row has words and then years that follow each other, as in {@code country,2020,2021}. */
    private boolean startsWithYears() {
        List<String> first = rows().getFirst();
        List<String> values = first.stream().filter(TypeGuess::isValue).toList();
        return values.size() > 1
                && values.size() < width
                && values.stream().allMatch(value -> value.matches("(19|20)\\d\\d"))
                && IntStream.range(1, values.size())
                        .allMatch(index ->
                                Integer.parseInt(values.get(index)) == Integer.parseInt(values.get(index - 1)) + 1)
                && rows().stream()
                        .skip(1)
                        .noneMatch(
                                row -> row.get(first.indexOf(values.getFirst())).matches("(19|20)\\d\\d"));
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
        return isOverValues || (rows.size() > 1 && startsWithYears()) || (isNamedCsv && !looksLikeData);
    }
}
