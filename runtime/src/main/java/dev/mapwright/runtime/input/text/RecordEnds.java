package dev.mapwright.runtime.input.text;

import java.io.IOException;

/** Finds where records end in a buffer. */
public interface RecordEnds {
    /** Takes the buffer's new content, which has {@link TextRecords#PADDING} after its limit. */
    void load(byte[] array, int limit);

    /** Where the record that starts at a position ends, or the limit when the buffer does not show that. */
    int find(int start);

    /** Where the next record starts, after one that ends before the limit. */
    int skipTerminator(int end);

    /** Whether the last {@link #find} reached the limit inside quotes. */
    default boolean isInQuotes() {
        return false;
    }

    /**
     * The offset of a record's start near a position of a file, or the file's end. It never falls as the position
     * grows, so two pieces that meet at a position agree on which records each has.
     *
     * @param dataStart the offset of the first record after the file's head, which is before the position
     */
    default long startNear(TextFile file, long dataStart, long position) throws IOException {
        return file.afterTerminator(position);
    }
}
