package dev.mapwright.runtime.text;

import static dev.mapwright.runtime.text.PatternToken.anyOf;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Time patterns that java.time accepts, but that cannot mean what their author did. */
final class PatternSlips {
    private PatternSlips() {}

    static void refuse(List<PatternToken> tokens) {
        // One letter for each field, and of the text between them only colons.
        String shape = tokens.stream()
                .map(token -> token.letter() != PatternToken.LITERAL
                        ? String.valueOf(token.letter())
                        : token.text().equals(":") ? ":" : "")
                .collect(joining());
        refuseIf(
                anyOf(tokens, "Y") && !anyOf(tokens, "w"),
                "`Y` is the year of the week, which is wrong around New Year without `w`; write `y`");
        refuseIf(
                has(shape, "YM|[Md]Y") && !anyOf(tokens, "yu"),
                "`Y` is the year of the week, and not always that of the month beside it; write `y`");
        refuseIf(
                anyOf(tokens, "w") && anyOf(tokens, "yu") && !anyOf(tokens, "YMLdD"),
                "around New Year, the week `w` belongs to another year than `y`; write `Y`");
        refuseIf(
                anyOf(tokens, "D") && anyOf(tokens, "ML") && !anyOf(tokens, "d"),
                "`D` is the day of the year; for the day of the month, write `d`");
        refuseIf(
                has(shape, "[yud]m|(?<![:HhKk])m[yud]") && !anyOf(tokens, "ML"),
                "`m` is the minute; for the month, write `M`");
        refuseIf(has(shape, "[HhKk]:M") && !anyOf(tokens, "m"), "`M` is the month; for the minute, write `m`");
        refuseIf(
                has(shape, "m:S") && !anyOf(tokens, "s"), "`S` is the fraction of a second; for the second, write `s`");
        refuseIf(
                anyOf(tokens, "h") && anyOf(tokens, "yud") && !anyOf(tokens, "aBHk"),
                "`hh` needs `a` for AM or PM; for the hour of the day, write `HH`");
        refuseIf(
                has(shape, "sn") && tokens.stream().anyMatch(token -> token.letter() == 'n' && token.count() != 9),
                "`n` counts nanoseconds; for the digits after the point, write `S` for each");
    }

    private static boolean has(String shape, String regex) {
        return Pattern.compile(regex).matcher(shape).find();
    }

    private static void refuseIf(boolean isSlip, String reason) {
        if (isSlip) {
            throw new IllegalArgumentException(reason);
        }
    }
}
