package dev.mapwright.runtime.format.keyvalue;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.text.Literal;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;

/** Reads each line as a key and a value, cut at the first separator. Without one, the value is empty. */
public final class KeyValueInputFormat extends TextRowInputFormat {
    public static final Setting<String> SEPARATOR = Setting.text("input.separator", "\t");

    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        return new KeyValueRows(
                records, new Literal(SEPARATOR.get(records.file().configuration())));
    }

    private static final class KeyValueRows extends TextRows {
        private final Literal separator;
        private int keyEnd;

        KeyValueRows(TextRecords records, Literal separator) throws JobException {
            super(records);
            this.separator = separator;
        }

        @Override
        protected boolean cut() {
            keyEnd = separator.indexIn(records.array(), records.start(), records.end());
            return !separator.isAloneIn(records.array(), records.start(), records.end()) && !isBlank();
        }

        @Override
        protected boolean locate(int field, Utf8 text) {
            if (field == 0) {
                text.set(records.array(), records.start(), keyEnd);
            } else {
                text.set(records.array(), Math.min(keyEnd + separator.length(), records.end()), records.end());
            }
            return true;
        }
    }
}
