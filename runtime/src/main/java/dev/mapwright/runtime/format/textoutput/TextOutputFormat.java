package dev.mapwright.runtime.format.textoutput;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.output.text.SeparatedOutputFormat;
import dev.mapwright.runtime.output.text.SeparatedRowWriter;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Writes each row as a line. A value that would not read back as one field of one line is a bad record. */
public final class TextOutputFormat extends SeparatedOutputFormat {
    public static final Setting<String> SEPARATOR = Setting.text("output.separator", "\t");
    public static final Setting<Boolean> HEADER = Setting.flag("output.header", false);

    @Override
    public RowWriter rowWriter(Configuration configuration) throws IOException {
        return new LineWriter(configuration, SEPARATOR.get(configuration));
    }

    @Override
    protected boolean hasHeader(Configuration configuration) {
        return HEADER.get(configuration);
    }

    private static final class LineWriter extends SeparatedRowWriter {
        LineWriter(Configuration configuration, String separator) throws JobException {
            super(configuration, separator, '\n');
        }

        @Override
        protected void protect(int start, Content content) {
            if (!hasSpecialBytes(start, content)) {
                return;
            }
            if (hasLineBreak(start)) {
                throw refuse(start, "has a line break, which format: text cannot hold; use format: csv");
            }
            if (!isLastField() && formsSeparator(start)) {
                throw refuse(
                        start,
                        "would be cut at the separator " + BadRecordException.quote(separator)
                                + "; use format: csv, or another separator");
            }
        }

        @Override
        protected void endRecord() {
            out.append('\n');
        }
    }
}
