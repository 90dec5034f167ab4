package dev.mapwright.runtime.format.csv;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.output.text.SeparatedRowWriter;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import org.apache.hadoop.conf.Configuration;

/** Prints rows as CSV records. */
final class CsvRowWriter extends SeparatedRowWriter {
    private static final String FORMULA_SIGNS = "=+-@";

    private final boolean isForExcel;
    private final ByteBuilder unquoted = new ByteBuilder();
    private int firstFieldEnd;

    CsvRowWriter(Configuration configuration, String separator, boolean isForExcel) throws JobException {
        super(configuration, separator, '"');
        this.isForExcel = isForExcel;
    }

    @Override
    protected void protect(int start, Content content) {
        boolean isText = content == Content.TEXT;
        if (isForExcel && isText && startsFormula(start)) {
            unquoted.clear().append(out.array(), start, out.length());
            out.setLength(start);
            out.append('\'').append(unquoted.array(), 0, unquoted.length());
        }
        if (hasSpecialBytes(start, content) ? needsQuotes(start) : isText && readsAsNull(start)) {
            quote(start, out.length());
        }
        if (field() == 0) {
            firstFieldEnd = out.length();
        }
    }

    private boolean needsQuotes(int start) {
        int end = out.length();
        return hasLineBreak(start)
                || EightBytes.indexOf(out.array(), start, end, '"') < end
                || formsSeparator(start)
                || readsAsNull(start);
    }

    private boolean startsFormula(int start) {
        byte[] array = out.array();
        int first = start;
        while (first < out.length() && array[first] >= 0 && array[first] <= ' ') {
            first++;
        }
        return (first > start && (array[start] == '\t' || array[start] == '\r'))
                || (first < out.length() && FORMULA_SIGNS.indexOf(array[first]) >= 0);
    }

    /** Puts a range of the record in quotes. */
    private void quote(int start, int end) {
        byte[] text = unquoted.clear().append(out.array(), start, out.length()).array();
        int length = end - start;
        out.setLength(start);
        out.append('"');
        int from = 0;
        for (int inner = EightBytes.indexOf(text, 0, length, '"');
                inner < length;
                inner = EightBytes.indexOf(text, from, length, '"')) {
            out.append(text, from, inner + 1).append('"');
            from = inner + 1;
        }
        out.append(text, from, length).append('"').append(text, length, unquoted.length());
    }

    @Override
    protected void endRecord() {
        // Readers pass over a row of bare separators.
        if (separator.isAloneIn(out.array(), 0, out.length())) {
            quote(0, firstFieldEnd);
        }
        if (isForExcel) {
            out.append('\r');
        }
        out.append('\n');
    }
}
