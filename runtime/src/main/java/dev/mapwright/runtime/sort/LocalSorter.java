package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Sorts any number of records within one task, on disk when they outgrow a budget. Add them all, then read them. */
public final class LocalSorter implements Closeable {
    private final RunBuffer buffer;
    private final SpillFile spillFile = new SpillFile();
    private final CursorHeap heap = new CursorHeap();
    private final ByteBuilder block = new ByteBuilder();
    private final BlockCursor lastRun = new BlockCursor();
    private boolean reading;

    public LocalSorter(long budget) {
        buffer = new RunBuffer(1, budget / 2);
    }

    /** Starts a record, and returns the builder to append its key and value to. */
    public ByteBuilder add(int keyLength, int valueLength) throws IOException {
        if (buffer.isFull()) {
            spill();
        }
        return buffer.add(0, keyLength, valueLength);
    }

    private void spill() throws IOException {
        long start = spillFile.length();
        buffer.drain((partition, record) -> {
            if (block.length() >= Records.BLOCK_SIZE) {
                spillFile.append(block);
                block.clear();
            }
            record.copyTo(block);
        });
        spillFile.append(block);
        block.clear();
        addRun(new BlockCursor().open(spillFile.blocks(start, spillFile.length())));
    }

    private void addRun(BlockCursor run) throws IOException {
        if (run.next()) {
            heap.add(run);
        }
    }

    /** Moves to the next record in key order, or returns null. */
    public @Nullable RecordView next() throws IOException {
        if (!reading) {
            reading = true;
            lastRun.open(BlockCursor.NO_MORE);
            buffer.drain((partition, record) -> record.copyTo(lastRun.block));
            addRun(lastRun);
        } else if (heap.size() > 0) {
            heap.advanceTop();
        }
        return heap.size() == 0 ? null : heap.top();
    }

    /** Forgets every record, to start again. */
    public void clear() throws IOException {
        buffer.clear();
        heap.clear();
        spillFile.clear();
        reading = false;
    }

    @Override
    public void close() throws IOException {
        spillFile.close();
    }
}
