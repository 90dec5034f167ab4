package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.text.BytesParser;
import dev.mapwright.runtime.text.ListParser;
import dev.mapwright.runtime.text.NumberParser;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.text.TimeParser;
import dev.mapwright.runtime.text.TimePattern;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses the text of one field, and owns the value until the next row's. Its faults are blamed on the field. */
public final class FieldParser {
    private final InputField field;
    private final Utf8 text = new Utf8();
    private final Utf8[] nullTexts;
    private final @Nullable NumberMarks marks;
    private final @Nullable TimePattern pattern;
    private final int precision;
    private final int scale;
    private final Decimal decimal = new Decimal();
    private final ByteBuilder builder = new ByteBuilder();
    private final Bytes bytes = new Bytes();
    private final ValueList list = new ValueList();

    public FieldParser(InputField field) throws JobException {
        this(field, List.of(), null);
    }

    FieldParser(InputField field, List<String> inputNulls, @Nullable NumberMarks marks) throws JobException {
        this.field = field;
        this.marks = marks;
        nullTexts = Stream.concat(inputNulls.stream(), field.nullTexts().stream())
                .map(Utf8::of)
                .toArray(Utf8[]::new);
        precision = field.type().precision();
        scale = field.type().scale();
        String written = field.timePattern();
        try {
            pattern = written == null ? null : TimePattern.of(written);
        } catch (IllegalArgumentException fault) {
            throw new JobException("field " + field.name() + ": " + fault.getMessage(), fault);
        }
    }

    /** The view that the caller points at the field's text. */
    public Utf8 text() {
        return text;
    }

    public boolean isNullText() {
        return nullTexts.length > 0 && matchesNullText();
    }

    /** Blanks around a text count only in a string, as they do for any other value. */
    private boolean matchesNullText() {
        boolean isString = field.type().kind() == FieldType.Kind.STRING;
        int start = isString ? text.start() : Texts.skipBlanks(text.array(), text.start(), text.end());
        int length = (isString ? text.end() : Texts.trimBlanks(text.array(), start, text.end())) - start;
        for (Utf8 nullText : nullTexts) {
            if (nullText.equals(text)
                    || (nullText.length() == length
                            && EightBytes.equal(text.array(), start, nullText.array(), 0, length))) {
                return true;
            }
        }
        return false;
    }

    private Utf8 number(boolean hasStandardMarks) {
        return marks == null || hasStandardMarks ? text : marks.standardize(text);
    }

    private BadRecordException blameNumber(BadRecordException fault) {
        String written = BadRecordException.quote(text);
        return field.blame(
                marks == null || fault.reason().contains(written)
                        ? fault
                        : new BadRecordException(fault.reason() + " (written as " + written + ")"));
    }

    public int parseInt(boolean hasStandardMarks) {
        try {
            Utf8 number = number(hasStandardMarks);
            return NumberParser.parseInt(number.array(), number.start(), number.end());
        } catch (BadRecordException fault) {
            throw blameNumber(fault);
        }
    }

    public long parseLong(boolean hasStandardMarks) {
        try {
            Utf8 number = number(hasStandardMarks);
            return NumberParser.parseLong(number.array(), number.start(), number.end());
        } catch (BadRecordException fault) {
            throw blameNumber(fault);
        }
    }

    public double parseDouble(boolean hasStandardMarks) {
        try {
            Utf8 number = number(hasStandardMarks);
            return NumberParser.parseDouble(number.array(), number.start(), number.end());
        } catch (BadRecordException fault) {
            throw blameNumber(fault);
        }
    }

    public Decimal parseDecimal(boolean hasStandardMarks) {
        try {
            Utf8 number = number(hasStandardMarks);
            return NumberParser.parseDecimal(number.array(), number.start(), number.end(), precision, scale, decimal);
        } catch (BadRecordException fault) {
            throw blameNumber(fault);
        }
    }

    public boolean parseBool() {
        try {
            return NumberParser.parseBool(text.array(), text.start(), text.end());
        } catch (BadRecordException fault) {
            throw field.blame(fault);
        }
    }

    public int parseDate() {
        try {
            return pattern == null
                    ? TimeParser.parseDate(text.array(), text.start(), text.end())
                    : pattern.parseDate(text.array(), text.start(), text.end());
        } catch (BadRecordException fault) {
            throw field.blame(fault);
        }
    }

    public long parseTimestamp() {
        try {
            return pattern == null
                    ? TimeParser.parseTimestamp(text.array(), text.start(), text.end())
                    : pattern.parseTimestamp(text.array(), text.start(), text.end());
        } catch (BadRecordException fault) {
            throw field.blame(fault);
        }
    }

    public Bytes parseBytes() {
        try {
            BytesParser.parse(text.array(), text.start(), text.end(), builder.clear());
            return builder.view(bytes);
        } catch (BadRecordException fault) {
            throw field.blame(fault);
        }
    }

    public ValueList parseList() {
        try {
            return ListParser.parse(
                    text.array(), text.start(), text.end(), field.type().elementType(), list);
        } catch (BadRecordException fault) {
            throw field.blame(fault);
        }
    }
}
