package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.text.Texts;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Rewrites a number such as {@code 1.234,5} in the standard form. A mark out of place is refused, never dropped. */
final class NumberMarks {
    private static final int GROUP_DIGITS = 3;

    private final Literal decimalMark;
    private final Literal[] thousandsMarks;
    private final ByteBuilder builder = new ByteBuilder();
    private final Utf8 standard = new Utf8();

    private NumberMarks(String decimalMark, List<String> thousandsMarks) {
        this.decimalMark = new Literal(decimalMark);
        this.thousandsMarks = thousandsMarks.stream().map(Literal::new).toArray(Literal[]::new);
    }

    /** The input's marks, or null when they are the standard ones. */
    static @Nullable NumberMarks of(Configuration configuration) throws JobException {
        String thousands = TextRowInputFormat.THOUSANDS_MARK.find(configuration).orElse("");
        String decimal = TextRowInputFormat.DECIMAL_MARK.find(configuration).orElse(thousands.equals(".") ? "," : ".");
        if (decimal.isEmpty() || decimal.equals(thousands)) {
            throw new JobException("decimal_mark must not be empty, or the same as thousands_mark");
        }
        if (thousands.isEmpty()) {
            return decimal.equals(".") ? null : new NumberMarks(decimal, List.of());
        }
        // Spreadsheets write a space between thousands as one that does not break.
        return new NumberMarks(decimal, thousands.equals(" ") ? List.of(" ", "\u00A0", "\u202F") : List.of(thousands));
    }

    /** The number in the standard form, valid until the next call. */
    Utf8 standardize(Utf8 text) {
        byte[] array = text.array();
        int position = Texts.skipBlanks(array, text.start(), text.end());
        int end = Texts.trimBlanks(array, position, text.end());
        builder.clear();
        if (array[position] == '-' || array[position] == '+') {
            builder.append(array[position++]);
        }
        position = copyWholePart(text, position, end);
        if (decimalMark.isAt(array, position, end)) {
            builder.append('.');
            position += decimalMark.length();
        }
        for (; position < end; position++) {
            if (array[position] == '.'
                    || decimalMark.isAt(array, position, end)
                    || thousandsMarkLength(array, position, end) > 0) {
                throw misplaced(text);
            }
            builder.append(array[position]);
        }
        return builder.view(standard);
    }

    private int copyWholePart(Utf8 text, int start, int end) {
        byte[] array = text.array();
        int position = copyDigits(array, start, end);
        boolean canGroup = position > start && position - start <= GROUP_DIGITS && array[start] != '0';
        for (int mark = thousandsMarkLength(array, position, end);
                mark > 0;
                mark = thousandsMarkLength(array, position, end)) {
            int group = position + mark;
            position = copyDigits(array, group, end);
            if (!canGroup || position - group != GROUP_DIGITS) {
                throw misplaced(text);
            }
        }
        return position;
    }

    private int copyDigits(byte[] array, int start, int end) {
        int position = start;
        while (position < end && array[position] >= '0' && array[position] <= '9') {
            position++;
        }
        builder.append(array, start, position);
        return position;
    }

    private int thousandsMarkLength(byte[] array, int position, int end) {
        for (Literal mark : thousandsMarks) {
            if (mark.isAt(array, position, end)) {
                return mark.length();
            }
        }
        return 0;
    }

    private BadRecordException misplaced(Utf8 text) {
        return new BadRecordException(BadRecordException.quote(text) + " is not a number with decimal_mark "
                + BadRecordException.quote(decimalMark) + " and "
                + (thousandsMarks.length == 0
                        ? "no thousands_mark"
                        : "thousands_mark " + BadRecordException.quote(thousandsMarks[0])));
    }
}
