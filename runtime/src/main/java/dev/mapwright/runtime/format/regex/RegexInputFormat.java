package dev.mapwright.runtime.format.regex;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.function.regex.Regex;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Reads each line's fields from the groups of a regex that matches all of it. A group that took no part is null. */
public final class RegexInputFormat extends TextRowInputFormat {
    public static final Setting<String> PATTERN = Setting.text("input.pattern");

    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        Configuration configuration = records.file().configuration();
        Regex regex;
        try {
            regex = new Regex(PATTERN.get(configuration));
        } catch (IllegalArgumentException fault) {
            throw new JobException("the input's pattern " + fault.getMessage(), fault);
        }
        int fields = FIELDS.get(configuration).size();
        if (regex.groupCount() != fields) {
            throw new JobException("the input's pattern needs one group for each field, but has " + regex.groupCount()
                    + " for " + fields + "; write (?:...) for a group that is not a field");
        }
        return new GroupRows(records, regex);
    }

    private static final class GroupRows extends TextRows {
        private final Regex regex;

        GroupRows(TextRecords records, Regex regex) throws JobException {
            super(records);
            this.regex = regex;
        }

        @Override
        protected boolean cut() {
            if (isBlank()) {
                return false;
            }
            if (!regex.matchesWhole(record())) {
                throw new BadRecordException(BadRecordException.quote(records.text())
                        + " does not match the input's pattern, which must cover the whole line");
            }
            return true;
        }

        @Override
        protected boolean locate(int field, Utf8 text) {
            int start = regex.start(field + 1);
            if (start >= 0) {
                text.set(records.array(), start, regex.end(field + 1));
            }
            return start >= 0;
        }
    }
}
