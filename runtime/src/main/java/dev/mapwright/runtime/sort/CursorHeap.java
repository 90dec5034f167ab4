package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.EightBytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Cursors over sorted records, with the one at the least key on top. */
final class CursorHeap {
    private BlockCursor[] cursors = new BlockCursor[16];
    private int size;

    int size() {
        return size;
    }

    BlockCursor top() {
        return cursors[0];
    }

    void clear() {
        size = 0;
    }

    /** Keeps only the given cursors, and returns a heap of the others. */
    CursorHeap removeAllExcept(List<BlockCursor> kept) {
        CursorHeap removed = new CursorHeap();
        BlockCursor[] all = Arrays.copyOf(cursors, size);
        clear();
        for (BlockCursor cursor : all) {
            (kept.contains(cursor) ? this : removed).add(cursor);
        }
        return removed;
    }

    /** Adds a cursor that is on a record. */
    void add(BlockCursor cursor) {
        if (size == cursors.length) {
            cursors = Arrays.copyOf(cursors, 2 * size);
        }
        cacheWords(cursor);
        int place = size++;
        for (; place > 0 && isBefore(cursor, cursors[(place - 1) >> 1]); place = (place - 1) >> 1) {
            cursors[place] = cursors[(place - 1) >> 1];
        }
        cursors[place] = cursor;
    }

    /** Moves the top cursor on. False when that was its last record, and it has left the heap. */
    boolean advanceTop() throws IOException {
        BlockCursor cursor = cursors[0];
        if (cursor.next()) {
            cacheWords(cursor);
            sink(cursor);
            return true;
        }
        sink(cursors[--size]);
        return false;
    }

    private void sink(BlockCursor cursor) {
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && isBefore(cursors[child + 1], cursors[child])) {
                child++;
            }
            if (!isBefore(cursors[child], cursor)) {
                break;
            }
            cursors[place] = cursors[child];
            place = child;
        }
        cursors[place] = cursor;
    }

    static void cacheWords(BlockCursor cursor) {
        cursor.firstWord = cursor.keyWord(0);
        cursor.secondWord = cursor.keyWord(Long.BYTES);
    }

    static boolean isBefore(BlockCursor left, BlockCursor right) {
        if (left.firstWord != right.firstWord) {
            return left.firstWord < right.firstWord;
        }
        if (left.secondWord != right.secondWord) {
            return left.secondWord < right.secondWord;
        }
        int known = Math.min(2 * Long.BYTES, Math.min(left.keyLength(), right.keyLength()));
        return EightBytes.compare(
                        left.array,
                        left.keyStart + known,
                        left.keyLength() - known,
                        right.array,
                        right.keyStart + known,
                        right.keyLength() - known)
                < 0;
    }
}
