package dev.mapwright.dsl.source;

/** A stretch of a spec's text, from an offset up to another. */
public record Range(int start, int end) {
    public static final Range START = new Range(0, 0);

    public Range to(Range last) {
        return new Range(start, last.end);
    }
}
