package dev.mapwright.runtime.format.delimited;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.columns.Cells;
import dev.mapwright.runtime.input.columns.ColumnPlaces;
import dev.mapwright.runtime.input.columns.ColumnRows;
import dev.mapwright.runtime.input.columns.HeaderSearch;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Reads each line as fields between separators. */
public final class DelimitedInputFormat extends TextRowInputFormat {
    /** Any text, or {@code whitespace} for runs of blanks and tabs. */
    public static final Setting<String> SEPARATOR = Setting.text("input.separator", "\t");

    public static final Setting<Boolean> HEADER = Setting.flag("input.header", false);

    @Override
    protected boolean readsHead(Configuration configuration) {
        return HEADER.get(configuration);
    }

    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        Configuration configuration = records.file().configuration();
        String separator = SEPARATOR.get(configuration);
        return HEADER.get(configuration)
                ? new HeaderSearch(records, Cells::separatedBy).rowsAfterHeader(List.of(separator))
                : new ColumnRows(
                        records, Cells.separatedBy(separator), ColumnPlaces.inOrder(FIELDS.get(configuration)));
    }
}
