package dev.mapwright.runtime.join;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.shuffle.ShuffledGroups;
import dev.mapwright.runtime.shuffle.ShuffledGroups.ShuffledRows;
import dev.mapwright.runtime.window.RowSpool;
import java.io.IOException;

/**
 * Moves through the pairs of one key's left and right rows. The right side arrives first and is spooled; the left is
 * streamed past it. A missing side reads as nulls.
 */
public final class ShuffledJoin {
    public static final int RIGHT = 1;
    public static final int LEFT = 2;

    private final JoinType type;
    private final EncodedRow key;
    private final ShuffledRows left;
    private final ShuffledRows arriving;
    private final RowSpool right;
    private boolean hasMatches;
    private boolean hasLeft;
    private boolean isPairing;
    private boolean isPastLeft;

    public ShuffledJoin(JoinType type, ShuffledGroups groups, Schema leftSchema, RowSpool right) {
        this.type = type;
        this.key = groups.key();
        this.left = groups.rows(LEFT, leftSchema);
        this.arriving = groups.rows(RIGHT, right.schema());
        this.right = right;
    }

    public Row left() {
        return left;
    }

    public Row right() {
        return right;
    }

    /** Starts on the reducer's current key. */
    public void start() throws IOException {
        boolean needsEveryRow = type != JoinType.SEMI && type != JoinType.ANTI;
        right.clear();
        while (arriving.next()) {
            if (needsEveryRow || right.isEmpty()) {
                right.add(arriving.bytes());
            }
        }
        hasMatches = !right.isEmpty() && !hasNullKey();
        hasLeft = false;
        isPairing = false;
        isPastLeft = false;
    }

    private boolean hasNullKey() {
        for (int field = 0; field < key.schema().size(); field++) {
            if (key.isNull(field)) {
                return true;
            }
        }
        return false;
    }

    public boolean next() throws IOException {
        if (isPairing && right.next()) {
            return true;
        }
        if (isPastLeft) {
            return false;
        }
        boolean wantsLeft = hasMatches ? type != JoinType.ANTI : type.keepsUnmatchedLeft();
        while (left.next()) {
            hasLeft = true;
            if (wantsLeft) {
                return pair();
            }
        }
        isPastLeft = true;
        isPairing = type.keepsUnmatchedRight() && !(hasMatches && hasLeft);
        left.moveToNulls();
        right.rewind();
        return isPairing && right.next();
    }

    private boolean pair() throws IOException {
        isPairing = hasMatches;
        if (hasMatches) {
            right.rewind();
            return right.next();
        }
        right.moveToNulls();
        return true;
    }
}
