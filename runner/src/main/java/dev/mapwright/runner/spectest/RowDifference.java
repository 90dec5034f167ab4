package dev.mapwright.runner.spectest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says, row by row, how what a job wrote differs from what a test expects. */
final class RowDifference {
    private static final int MAX_SHOWN = 20;

    private record Change(String sign, TypedRow row) {}

    private RowDifference() {}

    /** Nothing if they agree. */
    static List<String> describe(String what, List<TypedRow> expected, List<TypedRow> actual, boolean isOrdered) {
        List<Change> changes = changes(expected, actual);
        if (!changes.isEmpty()) {
            long missing =
                    changes.stream().filter(change -> change.sign().equals("-")).count();
            return listing(
                    what + ": " + missing + " missing (-), " + (changes.size() - missing) + " unexpected (+), "
                            + (expected.size() - missing) + " as expected",
                    changes.stream()
                            .sorted(Comparator.comparing(change -> change.row().text()))
                            .map(change -> change.sign() + " " + change.row().text())
                            .toList());
        }
        List<String> misplaced = IntStream.range(0, isOrdered ? expected.size() : 0)
                .filter(index -> !expected.get(index).matches(actual.get(index)))
                .mapToObj(index -> "row " + (index + 1) + ": expected "
                        + expected.get(index).text() + ", got "
                        + actual.get(index).text())
                .toList();
        return misplaced.isEmpty() ? List.of() : listing(what + ": the right rows in the wrong order", misplaced);
    }

    private static List<Change> changes(List<TypedRow> expected, List<TypedRow> actual) {
        Map<String, List<TypedRow>> unmatched = actual.stream()
                .collect(Collectors.groupingBy(TypedRow::exactPart, Collectors.toCollection(ArrayList::new)));
        List<Change> changes = new ArrayList<>();
        for (TypedRow row : expected) {
            List<TypedRow> alike = unmatched.computeIfAbsent(row.exactPart(), _ -> new ArrayList<>());
            alike.stream()
                    .filter(row::matches)
                    .findFirst()
                    .ifPresentOrElse(alike::remove, () -> changes.add(new Change("-", row)));
        }
        unmatched.values().forEach(rows -> rows.forEach(row -> changes.add(new Change("+", row))));
        return changes;
    }

    private static List<String> listing(String heading, List<String> rows) {
        List<String> lines = new ArrayList<>(List.of(heading));
        rows.stream().limit(MAX_SHOWN).forEach(row -> lines.add("  " + row));
        if (rows.size() > MAX_SHOWN) {
            lines.add("  and " + (rows.size() - MAX_SHOWN) + " more");
        }
        return lines;
    }
}
