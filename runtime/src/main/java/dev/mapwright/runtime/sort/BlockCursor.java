package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import java.io.IOException;

/** Moves through the records of a block, and of the blocks that its source gives after it. */
public final class BlockCursor extends RecordView {
    /** A sequence of blocks. */
    public interface Source {
        /** Puts the next block, which is not empty, in an empty builder; false when there is none. */
        boolean fill(ByteBuilder block) throws IOException;
    }

    static final Source NO_MORE = block -> false;

    final ByteBuilder block = new ByteBuilder();
    Source source = NO_MORE;
    /** The key's first sixteen bytes, which a merge keeps here to compare without reading the block. */
    long firstWord;

    long secondWord;

    /** Moves to just before the first block of a source. */
    public BlockCursor open(Source newSource) {
        source = newSource;
        block.clear();
        end = 0;
        return this;
    }

    public boolean next() throws IOException {
        if (end == block.length()) {
            end = 0;
            if (!source.fill(block.clear())) {
                return false;
            }
        }
        moveTo(block.array(), end);
        return true;
    }
}
