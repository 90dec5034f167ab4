package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges sorted blocks that arrive in the order of their first keys. A record is released once no later block can
 * start before it, so about one block of each run is open at a time. When those outgrow the budget they are merged
 * into a spill file, which then counts as one.
 */
public final class BlockMerger implements Closeable {
    private final BlockCursor.Source blocks;
    private final long budget;
    private final CursorHeap heap = new CursorHeap();
    private final Deque<BlockCursor> spare = new ArrayDeque<>();
    private final List<BlockCursor> spilled = new ArrayList<>();
    private final SpillFile spillFile = new SpillFile();
    private @Nullable BlockCursor waiting;
    private long openBytes;
    private int spills;
    private boolean started;

    public BlockMerger(BlockCursor.Source blocks, long budget) {
        this.blocks = blocks;
        this.budget = budget;
    }

    /** Moves to the next record in key order, or returns null. The one before it is then no longer valid. */
    public @Nullable RecordView next() throws IOException {
        if (!started) {
            started = true;
            waiting = readBlock();
        } else if (heap.size() > 0) {
            advanceTop();
        }
        while (waiting != null && (heap.size() == 0 || CursorHeap.isBefore(waiting, heap.top()))) {
            open(waiting);
        }
        return heap.size() == 0 ? null : heap.top();
    }

    private void advanceTop() throws IOException {
        BlockCursor top = heap.top();
        if (!heap.advanceTop()) {
            retire(top);
        }
    }

    private void retire(BlockCursor cursor) throws IOException {
        if (spilled.remove(cursor)) {
            if (spilled.isEmpty()) {
                spillFile.clear();
            }
        } else {
            openBytes -= cursor.block.array().length;
            spare.push(cursor);
        }
    }

    private void open(BlockCursor cursor) throws IOException {
        if (openBytes > budget && heap.size() > spilled.size() + 1) {
            spill();
        }
        heap.add(cursor);
        openBytes += cursor.block.array().length;
        waiting = readBlock();
    }

    private @Nullable BlockCursor readBlock() throws IOException {
        BlockCursor cursor = (spare.isEmpty() ? new BlockCursor() : spare.pop()).open(blocks);
        if (!cursor.next()) {
            return null;
        }
        cursor.source = BlockCursor.NO_MORE;
        CursorHeap.cacheWords(cursor);
        return cursor;
    }

    /** Moves the open blocks to the spill file. Earlier spills stay as they are, so no record is written twice. */
    private void spill() throws IOException {
        CursorHeap inMemory = heap.removeAllExcept(spilled);
        long start = spillFile.length();
        ByteBuilder block = new ByteBuilder();
        while (inMemory.size() > 0) {
            BlockCursor top = inMemory.top();
            top.copyTo(block);
            if (!inMemory.advanceTop()) {
                retire(top);
            }
            if (block.length() >= Records.BLOCK_SIZE || inMemory.size() == 0) {
                spillFile.append(block);
                block.clear();
            }
        }
        BlockCursor cursor = new BlockCursor().open(spillFile.blocks(start, spillFile.length()));
        cursor.next();
        heap.add(cursor);
        spilled.add(cursor);
        spills++;
    }

    public int spills() {
        return spills;
    }

    @Override
    public void close() throws IOException {
        spillFile.close();
    }
}
