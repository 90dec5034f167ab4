package dev.mapwright.runtime.input.text;

import dev.mapwright.runtime.codec.BulkInputStream;
import java.io.IOException;

/** A range of a file's decompressed bytes, still in the file's own encoding. */
abstract class StoredRange extends BulkInputStream {
    abstract boolean isAtFileStart();

    /** The offset of its first byte in the decompressed file. It is asked only after some were read. */
    abstract long startOffset() throws IOException;

    abstract float progress() throws IOException;
}
