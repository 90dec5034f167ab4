package dev.mapwright.runtime.function.printf;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.util.Locale;

/**
 * One {@code %} of a pattern, and the text before it.
 *
 * @param argument the argument's index, from 0
 * @param precision -1 when none is given
 */
record Conversion(Utf8 before, int argument, String flags, int width, int precision, char letter) {
    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean isWhole() {
        return "dixXoc".indexOf(letter) >= 0;
    }

    /** Makes a bad record unless it can write this kind of value. */
    void check(FieldType.Kind kind) {
        boolean fits = switch (kind) {
            case INT, LONG -> true;
            case DOUBLE, DECIMAL -> !isWhole();
            default -> letter == 's';
        };
        if (!fits) {
            throw new BadRecordException("%" + letter + " needs " + (isWhole() ? "a whole number" : "a number")
                    + ", but value " + (argument + 1) + " has the type "
                    + kind.name().toLowerCase(Locale.ROOT)
                    + "; %s writes any value, and %.2f any number");
        }
    }
}
