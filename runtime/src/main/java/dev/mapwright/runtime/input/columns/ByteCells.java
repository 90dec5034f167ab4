package dev.mapwright.runtime.input.columns;

import dev.mapwright.runtime.input.text.ByteMarks;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;

/** Cells between separators of one byte, which are marked once for a whole buffer. */
final class ByteCells extends SeparatedCells {
    private final ByteMarks marks = new ByteMarks();
    private int markedFill = -1;

    ByteCells(Literal separator) {
        super(separator);
    }

    @Override
    public int cut(TextRecords records, int wanted) {
        if (markedFill != records.fills()) {
            markedFill = records.fills();
            marks.mark(records.array(), records.limit(), separator.firstByte());
        }
        long[] words = marks.words();
        int start = records.start();
        int recordEnd = records.end();
        int index = start >>> 6;
        long word = words[index] & (-1L << start);
        for (int cell = 0; cell < wanted; cell++) {
            while (word == 0 && index < recordEnd >>> 6) {
                word = words[++index];
            }
            int end = (index << 6) + Long.numberOfTrailingZeros(word);
            if (end >= recordEnd) {
                set(cell, start, recordEnd);
                return cell + 1;
            }
            set(cell, start, end);
            word &= word - 1;
            start = end + 1;
        }
        return wanted + 1 + marks.count(start, recordEnd);
    }

    @Override
    public boolean areBlankFrom(TextRecords records, int first, int count) {
        boolean endsInOneSeparator = count == first + 1 && records.array()[records.end() - 1] == separator.firstByte();
        return endsInOneSeparator || super.areBlankFrom(records, first, count);
    }
}
