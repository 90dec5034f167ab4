package dev.mapwright.runtime.join;

/** Which rows a join gives. */
public enum JoinType {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    SEMI,
    ANTI,
    CROSS;

    boolean keepsUnmatchedLeft() {
        return this == LEFT || this == FULL || this == ANTI;
    }

    boolean keepsUnmatchedRight() {
        return this == RIGHT || this == FULL;
    }
}
