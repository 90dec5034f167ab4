package dev.mapwright.runtime.function.regex;

import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Matches a plain regex on the bytes of an ASCII text. It finds what a Matcher would, several times as fast. */
final class PlainMatcher {
    private final RegexStep first;
    /** The byte that every match starts with, or -1. */
    private final int firstByte;
    /** Each group's start, then its end. */
    private final int[] marks;

    private byte[] array = new byte[0];
    private int start;
    private int end;
    private boolean isWhole;
    private long readsLeft;

    PlainMatcher(RegexStep first, int groups) {
        this.first = first;
        int[] bytes = IntStream.range(0, RegexStep.ASCII)
                .filter(value -> first.first[value])
                .toArray();
        firstByte = bytes.length == 1 ? bytes[0] : -1;
        marks = new int[2 * groups + 2];
    }

    void moveTo(Utf8 text) {
        array = text.array();
        start = text.start();
        end = text.end();
        readsLeft = RegexText.allowedReads(text.length());
        marks[0] = -1;
        marks[1] = start;
    }

    /** Where a group starts, or -1 when it took no part. */
    int start(int group) {
        return marks[2 * group];
    }

    int end(int group) {
        return marks[2 * group + 1];
    }

    /** Matches the whole text, or else finds the next match in it. */
    boolean search(boolean whole) {
        isWhole = whole;
        int from = marks[0] == marks[1] ? marks[1] + 1 : marks[1];
        int last = whole || first.kind == RegexStep.Kind.START ? start : end;
        Arrays.fill(marks, -1);
        for (int position = from; position <= last; position++) {
            position = last == start ? position : nextCandidate(position);
            if (match(first, position)) {
                marks[0] = position;
                return true;
            }
        }
        return false;
    }

    private int nextCandidate(int from) {
        if (firstByte >= 0) {
            return EightBytes.indexOf(array, from, end, firstByte);
        }
        byte[] bytes = array;
        boolean[] wanted = first.first;
        int position = from;
        while (position < end && !wanted[bytes[position]]) {
            position++;
        }
        return position;
    }

    private boolean match(RegexStep from, int at) {
        int position = at;
        for (RegexStep step = from; ; step = step.next) {
            if (--readsLeft < 0) {
                throw new RegexText.Exhausted();
            }
            switch (step.kind) {
                case POSSESSIVE -> {
                    int count = count(step, position, step.max);
                    if (count < step.min) {
                        return false;
                    }
                    position += count;
                }
                case GREEDY -> {
                    return matchGreedy(step, position);
                }
                case LAZY -> {
                    return matchLazy(step, position);
                }
                case MARK -> {
                    marks[step.mark] = position;
                    if (match(step.next, position)) {
                        return true;
                    }
                    marks[step.mark] = -1;
                    return false;
                }
                case CHOICE -> {
                    return tryAt(step.next, position) || tryAt(step.otherwise, position);
                }
                case START, END -> {
                    if (!(step.kind == RegexStep.Kind.START ? position == start : isEnd(position))) {
                        return false;
                    }
                }
                case DONE -> {
                    marks[1] = position;
                    return !isWhole || position == end;
                }
            }
        }
    }

    private boolean tryAt(RegexStep step, int position) {
        return (position == end || step.first[array[position]]) && match(step, position);
    }

    /** How many bytes of the step's set stand at a position, up to a limit. */
    private int count(RegexStep step, int from, int most) {
        byte[] bytes = array;
        boolean[] set = step.set;
        int limit = from + Math.min(most, end - from);
        int position = from;
        while (position < limit && set[bytes[position]]) {
            position++;
        }
        readsLeft -= position - from;
        return position - from;
    }

    private boolean matchGreedy(RegexStep step, int position) {
        for (int count = count(step, position, step.max); count >= step.min; count--) {
            if (tryAt(step.next, position + count)) {
                return true;
            }
        }
        return false;
    }

    private boolean matchLazy(RegexStep step, int position) {
        int count = count(step, position, step.min);
        if (count < step.min) {
            return false;
        }
        for (; !tryAt(step.next, position + count); count++) {
            if (count == step.max || count(step, position + count, 1) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Java's {@code $} also holds before a final line break. */
    private boolean isEnd(int position) {
        return switch (end - position) {
            case 0 -> true;
            case 1 ->
                array[position] == '\r'
                        || (array[position] == '\n' && (position == start || array[position - 1] != '\r'));
            case 2 -> array[position] == '\r' && array[position + 1] == '\n';
            default -> false;
        };
    }
}
