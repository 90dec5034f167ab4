package dev.mapwright.dsl.check;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.yaml.Node;

/** Counts what a whole spec has of the things whose cost multiplies, and ends its check at a limit. */
final class Budget {
    /** A limit has been passed. */
    static final class Exhausted extends RuntimeException {
        final Range range;
        final String reason;

        Exhausted(Range range, String reason) {
            super(reason, null, false, false);
            this.range = range;
            this.reason = reason;
        }
    }

    private int outputs;
    private int paths;
    private int fields;
    private int regexCharacters;

    void spendOutput(Node at) {
        requireWithin(++outputs, Limits.OUTPUTS, "outputs", at);
    }

    void spendPath(Node at) {
        requireWithin(++paths, Limits.PATHS, "paths", at);
    }

    /** Java takes quadratic time to compile some regexes. */
    void spendRegex(String regex, Node at) {
        regexCharacters += regex.length();
        requireWithin(regexCharacters, Limits.REGEX_CHARACTERS, "characters of regexes", at);
    }

    /** For an input, output or step that goes through all of a row's fields. */
    void spendRow(Scope row, Node at) {
        fields += row.visible.size();
        requireWithin(
                fields,
                Limits.PASSED_FIELDS,
                "fields, counting each again at every input, output, select, join and shuffle",
                at);
    }

    private static void requireWithin(int count, int limit, String what, Node at) {
        if (count > limit) {
            throw new Exhausted(at.range(), "the spec has more than " + limit + " " + what);
        }
    }
}
