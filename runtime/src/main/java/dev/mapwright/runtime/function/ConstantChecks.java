package dev.mapwright.runtime.function;

import dev.mapwright.runtime.function.json.JsonStep;
import dev.mapwright.runtime.function.printf.Template;
import dev.mapwright.runtime.function.regex.Regex;
import dev.mapwright.runtime.function.regex.Replacement;
import dev.mapwright.runtime.function.time.CalendarUnit;
import dev.mapwright.runtime.text.TimePattern;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import java.util.List;
import java.util.Optional;

/** Checks constant arguments with the code that will use them. Each method gives the problem, if there is one. */
public final class ConstantChecks {
    private ConstantChecks() {}

    public static Optional<String> regex(String regex) {
        return problemOf(() -> groupCount(regex));
    }

    /** The number of capturing groups in a valid regex. */
    public static int groupCount(String regex) {
        return new Regex(regex).groupCount();
    }

    /** Checks the third argument of {@code regex_replace}. */
    public static Optional<String> replacement(String regex, String replacement) {
        return problemOf(() -> new Replacement(replacement).check(new Regex(regex)));
    }

    public static Optional<String> timePattern(String pattern) {
        return problemOf(() -> TimePattern.of(pattern));
    }

    public static Optional<String> timeUnit(String unit) {
        return problemOf(() -> CalendarUnit.named(unit));
    }

    public static Optional<String> printf(String pattern, List<FieldType.Kind> arguments) {
        return problemOf(() -> Template.parse(pattern).check(arguments));
    }

    /** Checks the second argument of {@code json_get}. */
    public static Optional<String> jsonPath(String path) {
        return problemOf(() -> JsonStep.parsePath(path));
    }

    private static Optional<String> problemOf(Runnable use) {
        try {
            use.run();
            return Optional.empty();
        } catch (IllegalArgumentException | BadRecordException refusal) {
            return Optional.of(String.valueOf(refusal.getMessage()));
        }
    }
}
