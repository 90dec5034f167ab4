package dev.mapwright.runtime.format.jsonl;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRows;
import dev.mapwright.runtime.row.FieldValues;
import dev.mapwright.runtime.text.JsonScanner;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.Arrays;

/** Checks each line's JSON in one pass, and notes where the fields' values are. */
final class JsonRows extends TextRows {
    private static final int MISSING = -1;
    private static final int REPEATED = -2;

    private final JsonKey root;
    private final JsonScanner json = new JsonScanner();
    private final int[] starts;
    private final int[] ends;
    private final FieldValues unescaped;
    private final ByteBuilder keyText = new ByteBuilder();
    private final Utf8 key = new Utf8();

    JsonRows(TextRecords records) throws JobException {
        super(records);
        root = JsonKey.rootOf(fields);
        starts = new int[fields.size()];
        ends = new int[fields.size()];
        unescaped = new FieldValues(fields.size());
    }

    @Override
    protected boolean cut() {
        if (isBlank()) {
            return false;
        }
        Arrays.fill(starts, MISSING);
        if (json.moveTo(records.array(), records.start(), records.end()).peek() != '{') {
            throw new BadRecordException(BadRecordException.quote(records.text())
                    + " is not a JSON object; jsonl has one whole object on each line");
        }
        readObject(root, 1);
        json.expectEnd();
        return true;
    }

    private void readObject(JsonKey parent, int depth) {
        json.expect('{');
        for (boolean more = !json.take('}'); more; more = json.hasMore('}')) {
            JsonKey child = parent.takeExpected(json);
            if (child == null) {
                json.readString(keyText.clear());
                child = parent.child(keyText.view(key));
                json.expect(':');
            }
            boolean isObject = json.peek() == '{';
            int start = json.position();
            if (child != null && isObject && child.hasChildren()) {
                readObject(child, depth + 1);
            } else {
                json.skipValue(depth);
            }
            if (child != null) {
                for (int field : child.fields()) {
                    starts[field] = starts[field] == MISSING ? start : REPEATED;
                    ends[field] = json.position();
                }
            }
        }
    }

    @Override
    protected boolean locate(int field, Utf8 text) {
        byte[] array = records.array();
        int start = starts[field];
        int end = ends[field];
        if (start == REPEATED) {
            InputField repeated = fields.get(field);
            throw repeated.blame(new BadRecordException(
                    "the object has " + BadRecordException.quote(repeated.source()) + " more than once"));
        }
        if (start == MISSING || array[start] == 'n') {
            return false;
        }
        if (array[start] != '"') {
            text.set(array, start, end);
        } else if (EightBytes.indexOf(array, start, end, '\\') == end) {
            text.set(array, start + 1, end - 1);
        } else {
            ByteBuilder out = unescaped.builder(field);
            json.moveTo(array, start, end).readString(out);
            out.view(text);
        }
        return true;
    }

    @Override
    protected boolean hasStandardMarks(int field) {
        return records.array()[starts[field]] != '"';
    }
}
