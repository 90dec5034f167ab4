package dev.mapwright.runtime.function.printf;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A parsed printf pattern. */
public final class Template {
    private static final Pattern CONVERSION =
            Pattern.compile("%(?:([1-9]\\d{0,2})\\$)?([-+ 0,]*+)(\\d{1,4})?(?:\\.(\\d{0,3}))?([sdixXocfeEgG])");

    private final String pattern;
    private final List<Conversion> conversions;
    private final Utf8 tail;
    private final int argumentCount;

    private Template(String pattern, List<Conversion> conversions, Utf8 tail) {
        this.pattern = pattern;
        this.conversions = conversions;
        this.tail = tail;
        argumentCount =
                conversions.stream().mapToInt(Conversion::argument).max().orElse(-1) + 1;
    }

    /** Throws IllegalArgumentException, with a message for the user, when the pattern is not valid. */
    public static Template parse(String pattern) {
        List<Conversion> conversions = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        Matcher match = CONVERSION.matcher(pattern);
        int nextArgument = 0;
        int position = 0;
        while (position < pattern.length()) {
            if (pattern.charAt(position) != '%' || pattern.startsWith("%%", position)) {
                text.append(pattern.charAt(position));
                position += pattern.charAt(position) == '%' ? 2 : 1;
            } else if (match.region(position, pattern.length()).lookingAt()) {
                int argument = match.group(1) == null ? nextArgument++ : number(match.group(1)) - 1;
                conversions.add(new Conversion(
                        Utf8.of(text.toString()),
                        argument,
                        match.group(2),
                        number(match.group(3)),
                        number(match.group(4)),
                        match.group(5).charAt(0)));
                text.setLength(0);
                position = match.end();
            } else {
                throw new IllegalArgumentException(
                        BadRecordException.quote(pattern) + " is not a format: at character " + (position + 1)
                                + ", expected one such as %s, %5d, %.2f, %e, %g, %x or %%, with a width up to 9999 and a precision up to 999");
            }
        }
        return new Template(pattern, conversions, Utf8.of(text.toString()));
    }

    private static int number(@Nullable String digits) {
        return digits == null ? -1 : Integer.parseInt("0" + digits);
    }

    /** Makes a bad record unless the pattern can write exactly these values. */
    public void check(List<FieldType.Kind> arguments) {
        checkCount(arguments.size());
        conversions.forEach(conversion -> conversion.check(arguments.get(conversion.argument())));
    }

    void checkCount(int given) {
        if (given != argumentCount) {
            throw new BadRecordException("the format " + BadRecordException.quote(pattern) + " takes " + argumentCount
                    + (argumentCount == 1 ? " value" : " values") + ", not " + given);
        }
    }

    List<Conversion> conversions() {
        return conversions;
    }

    /** The text after the last conversion. */
    Utf8 tail() {
        return tail;
    }
}
