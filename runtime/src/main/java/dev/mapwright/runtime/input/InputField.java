package dev.mapwright.runtime.input;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field that an input declares.
 *
 * @param specLine the line of the spec that declares it, or 0
 * @param source the column or path that it is found by: its name, unless the spec says {@code from}
 * @param first its position from 1 (a column, or a character in fixed-width records), or 0 when the spec gives none
 * @param last the last character of a fixed-width field, else the same as {@code first}
 * @param timePattern how its dates or times are written, or null for the standard forms
 * @param nullTexts texts that mean null in this field, besides the input's own
 * @param isUsed whether the job ever reads it
 */
public record InputField(
        String name,
        FieldType type,
        int specLine,
        String source,
        int first,
        int last,
        @Nullable String timePattern,
        List<String> nullTexts,
        boolean isUsed) {

    public static InputField of(String name, FieldType type, int specLine) {
        return new InputField(name, type, specLine, name, 0, 0, null, List.of(), true);
    }

    public static InputField of(String name, FieldType type) {
        return of(name, type, 0);
    }

    public InputField declaredOnLine(int line) {
        return new InputField(name, type, line, source, first, last, timePattern, nullTexts, isUsed);
    }

    public InputField from(String column) {
        return new InputField(name, type, specLine, column, first, last, timePattern, nullTexts, isUsed);
    }

    public InputField at(int position) {
        return at(position, position);
    }

    public InputField at(int from, int to) {
        return new InputField(name, type, specLine, source, from, to, timePattern, nullTexts, isUsed);
    }

    public InputField pattern(String pattern) {
        return new InputField(name, type, specLine, source, first, last, pattern, nullTexts, isUsed);
    }

    public InputField nulls(String... texts) {
        return new InputField(name, type, specLine, source, first, last, timePattern, List.of(texts), isUsed);
    }

    public InputField unused() {
        return new InputField(name, type, specLine, source, first, last, timePattern, nullTexts, false);
    }

    /** Blames a fault on this field. */
    public BadRecordException blame(BadRecordException fault) {
        return fault.inField(name, specLine);
    }

    String pack() {
        return Setting.join(List.of(
                name,
                type.toString(),
                String.valueOf(specLine),
                source,
                String.valueOf(first),
                String.valueOf(last),
                timePattern == null ? "" : timePattern,
                Setting.join(nullTexts),
                String.valueOf(isUsed)));
    }

    static InputField unpack(String packed) {
        List<String> parts = Setting.split(packed);
        return new InputField(
                parts.get(0),
                FieldType.parse(parts.get(1)),
                Integer.parseInt(parts.get(2)),
                parts.get(3),
                Integer.parseInt(parts.get(4)),
                Integer.parseInt(parts.get(5)),
                parts.get(6).isEmpty() ? null : parts.get(6),
                Setting.split(parts.get(7)),
                Boolean.parseBoolean(parts.get(8)));
    }
}
