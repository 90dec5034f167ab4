package dev.mapwright.runtime.format.jsonl;

import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.input.text.TextRows;
import java.io.IOException;

/** Reads each line as a JSON object, and finds fields by key or by a path such as {@code user.id}. */
public final class JsonLinesInputFormat extends TextRowInputFormat {
    @Override
    protected TextRows rows(TextRecords records) throws IOException {
        return new JsonRows(records);
    }
}
