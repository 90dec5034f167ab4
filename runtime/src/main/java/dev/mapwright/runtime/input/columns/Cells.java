package dev.mapwright.runtime.input.columns;

import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Cuts records into cells. */
public abstract class Cells {
    protected int[] starts = new int[16];
    protected int[] ends = new int[16];

    /** Cuts at a separator, with no quoting. The word {@code whitespace} stands for runs of blanks and tabs. */
    public static Cells separatedBy(String separator) {
        return separator.equals("whitespace") ? new WhitespaceCells() : separatedBy(new Literal(separator));
    }

    public static Cells separatedBy(Literal separator) {
        return separator.length() == 1 ? new ByteCells(separator) : new SeparatedCells(separator);
    }

    /** Finds at least the first so many cells of the current record, and returns how many it has in all. */
    public abstract int cut(TextRecords records, int wanted);

    /** Whether the record has only blanks and separators. */
    public abstract boolean isBare(TextRecords records);

    /** Points a view at a cell that was found. */
    public void view(TextRecords records, int cell, Utf8 text) {
        text.set(records.array(), starts[cell], ends[cell]);
    }

    /** Whether the record's cells are blank from one on. */
    public boolean areBlankFrom(TextRecords records, int first, int count) {
        cut(records, count);
        for (int cell = first; cell < count; cell++) {
            if (Texts.skipBlanks(records.array(), starts[cell], ends[cell]) < ends[cell]) {
                return false;
            }
        }
        return true;
    }

    /** Why the record was cut in more places than its author meant, if that shows. */
    public Optional<String> causeOfExtraCells(TextRecords records) {
        return Optional.empty();
    }

    /** Every cell of the record. */
    public final List<String> texts(TextRecords records) {
        int count = cut(records, 0);
        cut(records, count);
        List<String> texts = new ArrayList<>();
        Utf8 text = new Utf8();
        for (int cell = 0; cell < count; cell++) {
            view(records, cell, text);
            texts.add(text.toString());
        }
        return texts;
    }

    protected final void set(int cell, int start, int end) {
        if (cell >= starts.length) {
            starts = Arrays.copyOf(starts, 2 * cell);
            ends = Arrays.copyOf(ends, 2 * cell);
        }
        starts[cell] = start;
        ends[cell] = end;
    }
}
