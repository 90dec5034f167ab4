package dev.mapwright.runtime.input.columns;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.util.stream.IntStream;

/** Rows whose fields are the cells of a record. */
public final class ColumnRows extends TextRows {
    private final Cells cells;
    private final int[] cellOfField;
    private final int wanted;
    private final int minCells;
    private final int maxCells;
    private final boolean isFromHeader;

    public ColumnRows(TextRecords records, Cells cells, ColumnPlaces places) throws JobException {
        super(records);
        this.cells = cells;
        cellOfField = places.cellOfField;
        minCells = places.minCells;
        isFromHeader = places.isFromHeader;
        boolean ignoresExtra = TextRowInputFormat.EXTRA_FIELDS
                .get(records.file().configuration())
                .equals("ignore");
        maxCells = ignoresExtra ? Integer.MAX_VALUE : places.maxCells;
        wanted = IntStream.range(0, cellOfField.length)
                .filter(field -> fields.get(field).isUsed())
                .map(field -> cellOfField[field] + 1)
                .max()
                .orElse(0);
    }

    @Override
    protected boolean cut() {
        if (cells.isBare(records) || isBlank()) {
            return false;
        }
        int count = cells.cut(records, wanted);
        if (count < minCells || (count > maxCells && !cells.areBlankFrom(records, maxCells, count))) {
            throw wrongCount(count);
        }
        return true;
    }

    private BadRecordException wrongCount(int count) {
        String found = BadRecordException.quote(records.text()) + " has " + count + (count == 1 ? " field" : " fields")
                + (isFromHeader ? ", but the header has " : ", but the input needs ");
        if (count < minCells) {
            return new BadRecordException(found + minCells + (count == 1 ? "; check the separator" : ""));
        }
        return new BadRecordException(found + maxCells + "; "
                + cells.causeOfExtraCells(records).orElse("if the rest can be passed over, set extra_fields: ignore"));
    }

    @Override
    protected boolean locate(int field, Utf8 text) {
        int cell = cellOfField[field];
        if (cell >= wanted) {
            cells.cut(records, minCells);
        }
        cells.view(records, cell, text);
        return true;
    }
}
