package dev.mapwright.runtime.format.fixedwidth;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import java.io.IOException;

/** Reads each field from a range of a line's characters. */
public final class FixedWidthInputFormat extends TextRowInputFormat {
    /** Whether blanks around a field are removed. */
    public static final Setting<Boolean> TRIM = Setting.flag("input.trim", true);

    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        return new FixedWidthRows(records, TRIM.get(records.file().configuration()));
    }
}
