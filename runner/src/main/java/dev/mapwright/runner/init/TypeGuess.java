package dev.mapwright.runner.init;

import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.TimePattern;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The narrowest type that holds every text of a column unchanged. */
final class TypeGuess {
    private static final Set<String> NULL_TEXTS = Set.of("NA", "N/A", "n/a", "NULL", "null", "\\N", "NaN", "-");
    /** No plus sign and no leading zero, which would be lost. */
    private static final Pattern NUMBER = Pattern.compile("(?!-0$)-?(0|[1-9]\\d*)(?:([.,])(\\d+))?([eE][-+]\\d{1,3})?");

    private static final Pattern GROUPED =
            Pattern.compile("-?(0|[1-9]\\d{0,2})((,\\d{3}){0,12}(\\.\\d+)?|(\\.\\d{3}){0,12}(,\\d+)?)");
    private static final List<String> PATTERNS = Stream.of("d/M/yyyy", "M/d/yyyy", "d-M-yyyy", "M-d-yyyy")
            .flatMap(date -> Stream.of(date, date + " H:mm", date + " H:mm:ss"))
            .toList();
    private static final int MAX_EXACT_SCALE = 4;
    private static final int LONG_DIGITS = 18;
    private static final int DOUBLE_DIGITS = 15;

    private final SortedSet<String> nulls = new TreeSet<>();
    private final Set<String> marks = new HashSet<>();
    private final List<FieldType> others = new ArrayList<>(List.of(FieldType.DATE, FieldType.TIMESTAMP));
    private final Map<String, TimePattern> patterns = new LinkedHashMap<>();
    private final RowEncoder ignored = new RowEncoder(Schema.of(Column.of("value", FieldType.STRING)));
    private long values;
    private boolean isBool = true;
    private boolean isNumber = true;
    private boolean isDouble = true;
    private boolean isGrouped = true;
    private boolean hasGroups;
    private boolean hasExponent;
    private boolean mayBeThousands = true;
    private int wholeDigits;
    private int scale;
    private int leastScale = Integer.MAX_VALUE;
    private boolean hasFinalZero;

    TypeGuess() {
        PATTERNS.forEach(pattern -> patterns.put(pattern, TimePattern.of(pattern)));
    }

    /** Whether a text could be a number or a time, and so is no column's name. */
    static boolean isValue(String text) {
        TypeGuess guess = new TypeGuess();
        guess.add(text);
        return guess.values > 0
                && (guess.isNumber || guess.isGrouped || !guess.others.isEmpty() || !guess.patterns.isEmpty());
    }

    void add(String written) {
        String text = written.strip();
        if (NULL_TEXTS.contains(text)) {
            nulls.add(text);
        } else if (!text.isEmpty()) {
            values++;
            isBool &= text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
            isGrouped = isGrouped && GROUPED.matcher(text).matches();
            hasGroups = hasGroups || (isGrouped && !NUMBER.matcher(text).matches());
            isNumber = isNumber && addNumber(text);
            others.removeIf(type -> !succeeds(() -> TypedText.put(ignored.begin(), type, written)));
            patterns.entrySet()
                    .removeIf(
                            pattern -> !succeeds(() -> parse(pattern.getKey(), pattern.getValue(), Utf8.of(written))));
        }
    }

    private static void parse(String source, TimePattern pattern, Utf8 text) {
        if (source.contains("H")) {
            pattern.parseTimestamp(text.array(), text.start(), text.end());
        } else {
            pattern.parseDate(text.array(), text.start(), text.end());
        }
    }

    private static boolean succeeds(Runnable parsing) {
        try {
            parsing.run();
            return true;
        } catch (BadRecordException _) {
            return false;
        }
    }

    private boolean addNumber(String text) {
        Matcher number = NUMBER.matcher(text);
        if (text.length() > 2 * Decimal.MAX_PRECISION || !number.matches()) {
            return false;
        }
        wholeDigits = Math.max(wholeDigits, number.group(1).length());
        hasExponent |= number.group(4) != null;
        if (number.group(2) != null) {
            marks.add(number.group(2));
            scale = Math.max(scale, number.group(3).length());
            leastScale = Math.min(leastScale, number.group(3).length());
            hasFinalZero |= number.group(3).length() > 1 && number.group(3).endsWith("0");
            mayBeThousands &= number.group(3).length() == 3
                    && number.group(1).length() <= 3
                    && !number.group(1).equals("0");
        }
        isDouble = isDouble && ((!hasExponent && text.length() <= DOUBLE_DIGITS) || fitsDouble(text));
        return marks.size() < 2;
    }

    private static boolean fitsDouble(String number) {
        BigDecimal exact = new BigDecimal(number.replace(',', '.'));
        return Double.isFinite(exact.doubleValue())
                && BigDecimal.valueOf(exact.doubleValue()).compareTo(exact) == 0;
    }

    /** Whether its numbers can only be meant with this mark before their fractions. */
    boolean needsMark(String mark) {
        return isNumber && marks.contains(mark) && !mayBeThousands;
    }

    /** Takes the file's decimal mark, or null if that is in doubt. */
    InputGuess.FieldGuess toField(@Nullable String source, @Nullable String decimalMark) {
        SequencedMap<String, String> details = new LinkedHashMap<>();
        boolean isMarkKnown = marks.isEmpty() || marks.contains(decimalMark);
        Optional<FieldType> type = Optional.empty();
        String remark = "";
        if (values == 0) {
            remark = "no values were seen";
        } else if (isBool) {
            type = Optional.of(FieldType.BOOL);
        } else if (isNumber && hasFinalZero && leastScale < scale) {
            remark = "a number, unless 1.1 and 1.10 differ here, as versions do";
        } else if (isNumber) {
            type = isMarkKnown ? numberType() : type;
            remark = isMarkKnown ? "" : "a number, once decimal_mark or thousands_mark says what its mark means";
        } else if (!others.isEmpty()) {
            type = Optional.of(others.getFirst());
        } else if (patterns.size() == 1) {
            String pattern = patterns.keySet().iterator().next();
            details.put("pattern", YamlText.of(pattern));
            type = Optional.of(pattern.contains("H") ? FieldType.TIMESTAMP : FieldType.DATE);
        } else if (isGrouped && hasGroups) {
            remark = "a number, once decimal_mark and thousands_mark say what its marks mean";
        } else if (!patterns.isEmpty()) {
            remark = "a date or time, once its pattern is given: " + String.join(" or ", patterns.keySet());
        }
        if (type.isPresent() && !nulls.isEmpty()) {
            details.put("nulls", nulls.stream().map(YamlText::of).collect(Collectors.joining(", ", "[", "]")));
        }
        return new InputGuess.FieldGuess(source, type.orElse(FieldType.STRING), details, remark);
    }

    /** It leaves room for larger values than were seen. */
    private Optional<FieldType> numberType() {
        if (hasExponent || (scale > MAX_EXACT_SCALE && isDouble)) {
            return Optional.of(FieldType.DOUBLE).filter(_ -> isDouble);
        }
        if (scale == 0) {
            return Optional.of(FieldType.LONG).filter(_ -> wholeDigits <= LONG_DIGITS);
        }
        int precision = wholeDigits + scale + 3 <= LONG_DIGITS ? LONG_DIGITS : Decimal.MAX_PRECISION;
        return Optional.of(FieldType.decimal(precision, scale)).filter(_ -> wholeDigits + scale <= precision);
    }
}
