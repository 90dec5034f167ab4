package dev.mapwright.runtime.text;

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
                has(shape, "Y") && !has(shape, "w"),
                "`Y` is the year of the week, which is wrong around New Year without `w`; write `y`");
        refuseIf(
                has(shape, "YM|[Md]Y") && !has(shape, "[yu]"),
                "`Y` is the year of the week, and not always that of the month beside it; write `y`");
        refuseIf(
                has(shape, "w") && has(shape, "[yu]") && !has(shape, "[YMLdD]"),
                "around New Year, the week `w` belongs to another year than `y`; write `Y`");
        refuseIf(
                has(shape, "D") && has(shape, "[ML]") && !has(shape, "d"),
                "`D` is the day of the year; for the day of the month, write `d`");
        refuseIf(
                has(shape, "[yud]m|(?<![:HhKk])m[yud]") && !has(shape, "[ML]"),
                "`m` is the minute; for the month, write `M`");
        refuseIf(has(shape, "[HhKk]:M") && !has(shape, "m"), "`M` is the month; for the minute, write `m`");
        refuseIf(has(shape, "m:S") && !has(shape, "s"), "`S` is the fraction of a second; for the second, write `s`");
        refuseIf(
                has(shape, "h") && has(shape, "[yud]") && !has(shape, "[aBHk]"),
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
