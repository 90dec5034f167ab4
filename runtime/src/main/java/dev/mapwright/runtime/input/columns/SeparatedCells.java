package dev.mapwright.runtime.input.columns;

import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;

/** Cells between separators of any length, matched from the left. */
public class SeparatedCells extends Cells {
    protected final Literal separator;

    protected SeparatedCells(Literal separator) {
        this.separator = separator;
    }

    @Override
    public int cut(TextRecords records, int wanted) {
        int start = records.start();
        for (int cell = 0; ; cell++) {
            int end = separator.indexIn(records.array(), start, records.end());
            if (cell < wanted) {
                set(cell, start, end);
            }
            if (end == records.end()) {
                return cell + 1;
            }
            start = end + separator.length();
        }
    }

    @Override
    public final boolean isBare(TextRecords records) {
        return separator.isAloneIn(records.array(), records.start(), records.end());
    }
}
