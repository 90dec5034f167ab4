package dev.mapwright.runtime.format.csv;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.output.text.SeparatedOutputFormat;
import dev.mapwright.runtime.row.RowWriter;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Writes CSV, with quotes only where they are needed. */
public final class CsvOutputFormat extends SeparatedOutputFormat {
    public static final Setting<String> SEPARATOR = Setting.text("output.separator", ",");
    public static final Setting<Boolean> HEADER = Setting.flag("output.header", true);

    /** Whether it is for a spreadsheet: a byte-order mark, CRLF, and no string that starts a formula. */
    public static final Setting<Boolean> EXCEL = Setting.flag("output.excel", false);

    @Override
    public RowWriter rowWriter(Configuration configuration) throws IOException {
        String separator = SEPARATOR.get(configuration);
        if (separator.contains("\"")) {
            throw new JobException("the separator of a csv output cannot hold a quote");
        }
        return new CsvRowWriter(configuration, separator, EXCEL.get(configuration));
    }

    @Override
    protected boolean hasHeader(Configuration configuration) {
        return HEADER.get(configuration);
    }

    @Override
    protected boolean hasByteOrderMark(Configuration configuration) {
        return EXCEL.get(configuration);
    }
}
