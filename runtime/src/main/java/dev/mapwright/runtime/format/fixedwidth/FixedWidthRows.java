package dev.mapwright.runtime.format.fixedwidth;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.text.TextRecords;
import dev.mapwright.runtime.input.text.TextRows;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.util.Collections;
import java.util.Comparator;

/** Rows whose fields are ranges of characters. Editors drop blanks at a line's end, so its last string may be short. */
final class FixedWidthRows extends TextRows {
    private final boolean trims;
    private final int[] firsts;
    private final int[] lasts;
    private final InputField rightmost;
    private boolean isAscii;
    private int characters;

    FixedWidthRows(TextRecords records, boolean trims) throws JobException {
        super(records);
        this.trims = trims;
        firsts = fields.stream().mapToInt(InputField::first).toArray();
        lasts = fields.stream().mapToInt(InputField::last).toArray();
        rightmost = Collections.max(fields, Comparator.comparingInt(InputField::first));
    }

    @Override
    protected boolean cut() {
        if (isBlank()) {
            return false;
        }
        // After an invalid byte no position can be trusted, so the whole record must be valid.
        Utf8 record = record();
        isAscii = EightBytes.isAscii(record.array(), record.start(), record.end());
        characters = isAscii ? record.length() : CodePoints.count(record.array(), record.start(), record.end());
        if (characters < rightmost.first()) {
            throw tooShort(rightmost);
        }
        return true;
    }

    @Override
    protected boolean locate(int field, Utf8 text) {
        if (characters < lasts[field] && fields.get(field).type().kind() != FieldType.Kind.STRING) {
            throw tooShort(fields.get(field)); // Half of a number would read as another number.
        }
        byte[] array = records.array();
        int start = skip(records.start(), firsts[field] - 1);
        int end = skip(start, lasts[field] - firsts[field] + 1);
        if (trims) {
            start = Texts.skipBlanks(array, start, end);
            end = Texts.trimBlanks(array, start, end);
        }
        text.set(array, start, end);
        return true;
    }

    private int skip(int from, int count) {
        return isAscii
                ? from + Math.min(count, records.end() - from)
                : CodePoints.skip(records.array(), from, records.end(), count);
    }

    private BadRecordException tooShort(InputField field) {
        return field.blame(new BadRecordException(
                BadRecordException.quote(records.text()) + " has " + characters + " characters, too few for a field at "
                        + field.first() + (field.last() > field.first() ? "-" + field.last() : "")));
    }
}
