package dev.mapwright.runtime.input.columns;

import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.value.EightBytes;

/** Cells between runs of blanks and tabs. As in awk, runs at either end of the record separate nothing. */
final class WhitespaceCells extends Cells {
    private static final long SPACES = EightBytes.repeat(' ');
    private static final long TABS = EightBytes.repeat('\t');

    @Override
    public int cut(TextRecords records, int wanted) {
        byte[] array = records.array();
        int recordEnd = records.end();
        int count = 0;
        for (int start = Texts.skipBlanks(array, records.start(), recordEnd); start < recordEnd; count++) {
            int end = nextBlank(array, start, recordEnd);
            if (count < wanted) {
                set(count, start, end);
            }
            start = Texts.skipBlanks(array, end, recordEnd);
        }
        return count;
    }

    private static int nextBlank(byte[] array, int from, int to) {
        for (int position = from; position < to; position += Long.BYTES) {
            long word = EightBytes.get(array, position);
            long marks = EightBytes.matches(word, SPACES) | EightBytes.matches(word, TABS);
            if (marks != 0) {
                return Math.min(position + EightBytes.firstMarked(marks), to);
            }
        }
        return to;
    }

    @Override
    public boolean isBare(TextRecords records) {
        return Texts.skipBlanks(records.array(), records.start(), records.end()) == records.end();
    }
}
