package dev.mapwright.runtime.function.regex;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One step of a plain regex, and through {@link #next} all that must match after it. */
final class RegexStep {
    static final int ASCII = 128;

    enum Kind {
        /** As many bytes of a set as allow the rest to match. */
        GREEDY,
        /** As few as allow it. */
        LAZY,
        /** As many as there are. */
        POSSESSIVE,
        /** Notes where a group starts or ends. */
        MARK,
        /** Tries {@link RegexStep#next}, and then {@link RegexStep#otherwise}. */
        CHOICE,
        START,
        END,
        DONE
    }

    final Kind kind;
    /** The bytes that a match from this step on can start with. All, if it can be empty. */
    final boolean[] first = new boolean[ASCII];

    RegexStep next = this;
    RegexStep otherwise = this;
    boolean[] set = first;
    int min;
    int max;
    int mark;

    private RegexStep(Kind kind) {
        this.kind = kind;
    }

    static RegexStep done() {
        RegexStep step = new RegexStep(Kind.DONE);
        Arrays.fill(step.first, true);
        return step;
    }

    static RegexStep before(RegexStep next, Kind kind) {
        RegexStep step = new RegexStep(kind);
        step.next = next;
        step.canStartWith(next.first);
        return step;
    }

    static RegexStep mark(int mark, RegexStep next) {
        RegexStep step = before(next, Kind.MARK);
        step.mark = mark;
        return step;
    }

    static RegexStep choice(RegexStep preferred, RegexStep otherwise) {
        RegexStep step = before(preferred, Kind.CHOICE);
        step.otherwise = otherwise;
        step.canStartWith(otherwise.first);
        return step;
    }

    static RegexStep run(Kind kind, boolean[] set, int min, int max, RegexStep next) {
        boolean canGiveBack = min < max && IntStream.range(0, ASCII).anyMatch(value -> set[value] && next.first[value]);
        RegexStep step = new RegexStep(canGiveBack ? kind : Kind.POSSESSIVE);
        step.next = next;
        step.set = set;
        step.min = min;
        step.max = max;
        step.canStartWith(set);
        if (min == 0) {
            step.canStartWith(next.first);
        }
        return step;
    }

    private void canStartWith(boolean[] bytes) {
        for (int value = 0; value < ASCII; value++) {
            first[value] |= bytes[value];
        }
    }
}
