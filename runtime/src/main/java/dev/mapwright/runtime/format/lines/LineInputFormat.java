package dev.mapwright.runtime.format.lines;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;

/** Reads each line, blank ones too, as a row of one field. */
public final class LineInputFormat extends TextRowInputFormat {
    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        return new LineRows(records);
    }

    private static final class LineRows extends TextRows {
        LineRows(TextRecords records) throws JobException {
            super(records);
        }

        @Override
        protected boolean cut() {
            return true;
        }

        @Override
        protected boolean locate(int field, Utf8 text) {
            text.set(records.array(), records.start(), records.end());
            return true;
        }
    }
}
