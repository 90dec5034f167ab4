package dev.mapwright.runtime.input.columns;

import dev.mapwright.runtime.input.InputField;
import java.util.List;

/** Which cell holds each field, and how many cells a row may have. */
public final class ColumnPlaces {
    final int[] cellOfField;
    final int minCells;
    final int maxCells;
    final boolean isFromHeader;

    ColumnPlaces(int[] cellOfField, int minCells, int maxCells, boolean isFromHeader) {
        this.cellOfField = cellOfField;
        this.minCells = minCells;
        this.maxCells = maxCells;
        this.isFromHeader = isFromHeader;
    }

    /** Fields at their {@code at}, or else in the cell after the field before. */
    public static ColumnPlaces inOrder(List<InputField> fields) {
        int[] cells = new int[fields.size()];
        int next = 0;
        int count = 0;
        for (int field = 0; field < cells.length; field++) {
            int at = fields.get(field).first();
            cells[field] = at > 0 ? at - 1 : next;
            next = cells[field] + 1;
            count = Math.max(count, next);
        }
        return new ColumnPlaces(cells, count, areChosen(fields) ? Integer.MAX_VALUE : count, false);
    }

    static boolean areChosen(List<InputField> fields) {
        return fields.stream().anyMatch(field -> field.first() > 0);
    }
}
