package dev.mapwright.runtime.text;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the common time patterns without allocating. It gives up on a text at the first doubt, and
 * java.time then has the last word.
 */
final class QuickPattern {
    private static final int MICRO_DIGITS = 6;
    private static final int FULL_NAME = Integer.MAX_VALUE;

    private enum Kind {
        LITERAL,
        NUMBER,
        NAME,
        OFFSET
    }

    /** A token, and the bytes of a literal or of the offset of UTC. */
    private record Part(Kind kind, char letter, int count, Utf8 text) {
        TimeNames names() {
            return letter == 'M' ? TimeNames.MONTHS : letter == 'E' ? TimeNames.DAYS : TimeNames.HALVES;
        }

        int nameLimit() {
            return count == 4 ? FULL_NAME : TimeNames.SHORT_LENGTH;
        }
    }

    private final Part[] parts;

    private QuickPattern(List<Part> parts) {
        this.parts = parts.toArray(Part[]::new);
    }

    /** Null when the pattern is not a common one. */
    static @Nullable QuickPattern of(List<PatternToken> tokens) {
        List<Part> parts = new ArrayList<>();
        boolean isOpenEnded = false;
        for (PatternToken token : tokens) {
            Kind kind = kindOf(token);
            boolean startsWithDigit =
                    kind == Kind.NUMBER || Texts.isDigit(token.text().charAt(0));
            if (kind == null || (isOpenEnded && startsWithDigit)) {
                return null;
            }
            isOpenEnded = kind == Kind.NUMBER && token.count() == 1;
            String text = kind != Kind.OFFSET ? token.text() : token.letter() == 'X' ? "Z" : "+0000";
            parts.add(new Part(kind, token.letter(), token.count(), Utf8.of(text)));
        }
        return new QuickPattern(parts);
    }

    private static @Nullable Kind kindOf(PatternToken token) {
        int count = token.count();
        return switch (token.letter()) {
            case PatternToken.LITERAL -> Kind.LITERAL;
            case 'y' -> count == 2 || count == 4 ? Kind.NUMBER : null;
            case 'M' -> count <= 2 ? Kind.NUMBER : count <= 4 ? Kind.NAME : null;
            case 'd', 'H', 'h', 'm', 's' -> Kind.NUMBER;
            case 'S' -> count > 1 && count <= MICRO_DIGITS ? Kind.NUMBER : null;
            case 'E', 'a' -> count <= 4 ? Kind.NAME : null;
            case 'Z' -> count <= 3 ? Kind.OFFSET : null;
            case 'X' -> count == 2 || count == 3 ? Kind.OFFSET : null;
            default -> null;
        };
    }

    /** Whether the fields of a pattern settle one time, with none that repeats or depends on a missing one. */
    static boolean canParse(List<PatternToken> tokens) {
        List<Character> letters = tokens.stream()
                .map(token -> token.letter() == 'h' ? 'H' : token.letter() == 'X' ? 'Z' : token.letter())
                .filter(letter -> letter != PatternToken.LITERAL)
                .toList();
        return letters.stream().distinct().count() == letters.size()
                && PatternToken.anyOf(tokens, "h") == letters.contains('a')
                && (letters.contains('H') || !letters.contains('m'))
                && (letters.contains('m') || !letters.contains('s'))
                && (letters.contains('s') || !letters.contains('S'));
    }

    /** The timestamp, or {@link Times#INVALID}. */
    long parse(byte[] array, int start, int end) {
        int year = PatternFormatters.DEFAULT_YEAR;
        int month = 1;
        int day = 1;
        int weekday = 0;
        int hour = 0;
        int minute = 0;
        int second = 0;
        long fraction = 0;
        long offset = 0;
        int position = start;
        for (Part part : parts) {
            int length = lengthAt(part, array, position, end);
            int value = length > end - position ? -1 : valueAt(part, array, position, position + length);
            if (value < 0 || (part.letter == 'h' && (value == 0 || value > 12))) {
                return Times.INVALID;
            }
            switch (part.letter) {
                case 'y' -> year = part.count == 2 ? fullYear(value) : value;
                case 'M' -> month = value;
                case 'd' -> day = value;
                case 'E' -> weekday = value;
                case 'H' -> hour = value;
                case 'h' -> hour += value % 12;
                case 'a' -> hour += 12 * (value - 1);
                case 'm' -> minute = value;
                case 's' -> second = value;
                case 'S' -> fraction = value * Decimal.powerOfTen(MICRO_DIGITS - part.count);
                case 'Z', 'X' -> offset = (array[position] == '-' ? -value : value) * Times.MICROS_PER_MINUTE;
                default -> {}
            }
            position += length;
        }
        long local = Times.timestamp(year, month, day, hour, minute, second);
        boolean isValid = position == end
                && local != Times.INVALID
                && (weekday == 0 || weekday == Times.dayOfWeek(Times.dateOf(local)));
        return isValid ? local + fraction - offset : Times.INVALID;
    }

    private static int fullYear(int twoDigits) {
        int first = PatternFormatters.FIRST_TWO_DIGIT_YEAR;
        return first + Math.floorMod(twoDigits - first, 100);
    }

    private static int lengthAt(Part part, byte[] array, int position, int end) {
        return switch (part.kind) {
            case LITERAL -> part.text.length();
            case NUMBER -> part.count == 1 && position + 1 < end && Texts.isDigit(array[position + 1]) ? 2 : part.count;
            case NAME -> {
                int number = part.count < 4 ? 1 : part.names().find(array, position, end, FULL_NAME);
                yield part.names().length(Math.max(number, 1), part.nameLimit());
            }
            case OFFSET -> part.letter == 'Z' ? 5 : array[position] == 'Z' ? 1 : 3 + part.count;
        };
    }

    /** Negative when the range does not hold the part. */
    private static int valueAt(Part part, byte[] array, int start, int end) {
        return switch (part.kind) {
            case LITERAL -> EightBytes.equal(array, start, part.text.array(), 0, end - start) ? 0 : -1;
            case NUMBER -> (int) Digits.read(array, start, end);
            case NAME -> {
                int number = part.names().find(array, start, end, part.nameLimit());
                yield number == 0 ? -1 : number;
            }
            case OFFSET -> end - start == 1 ? 0 : offsetMinutes(array, start, end);
        };
    }

    private static int offsetMinutes(byte[] array, int start, int end) {
        int hours = (int) Digits.read(array, start + 1, start + 3);
        int minutes = (int) Digits.read(array, end - 2, end);
        boolean isShaped =
                (array[start] == '+' || array[start] == '-') && (end - start == 5 || array[start + 3] == ':');
        return isShaped && hours >= 0 && hours < 18 && minutes >= 0 && minutes < 60 ? hours * 60 + minutes : -1;
    }

    /** Writes a timestamp of the years 1 to 9999. */
    void format(ByteBuilder out, long micros) {
        for (Part part : parts) {
            switch (part.kind) {
                case LITERAL, OFFSET -> out.append(part.text);
                case NUMBER -> {
                    long value = valueOf(part, micros);
                    Digits.write(out, value, Math.max(part.count, Digits.count(value)));
                }
                case NAME -> {
                    int number = (int) valueOf(part, micros);
                    String name = part.names().get(number);
                    for (int index = 0; index < part.names().length(number, part.nameLimit()); index++) {
                        out.append(name.charAt(index));
                    }
                }
            }
        }
    }

    private static long valueOf(Part part, long micros) {
        int date = Times.dateOf(micros);
        return switch (part.letter) {
            case 'y' -> part.count == 2 ? Times.year(date) % 100 : Times.year(date);
            case 'M' -> Times.month(date);
            case 'd' -> Times.day(date);
            case 'E' -> Times.dayOfWeek(date);
            case 'H' -> Times.hour(micros);
            case 'h' -> (Times.hour(micros) + 11) % 12 + 1;
            case 'a' -> Times.hour(micros) / 12 + 1;
            case 'm' -> Times.minute(micros);
            case 's' -> Times.second(micros);
            default -> Math.floorMod(micros, Times.MICROS_PER_SECOND) / Decimal.powerOfTen(MICRO_DIGITS - part.count);
        };
    }
}
