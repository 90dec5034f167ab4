package dev.mapwright.runtime.input;

/**
 * Where a record is, for reporting it as bad.
 *
 * @param source the file's path, or the table
 * @param offset the record's first byte in a file, or that of its block; in Parquet and other sources, its number from 0
 * @param text the record as text, with invalid bytes replaced
 */
public record RecordPlace(String source, long offset, String text) {
    /** The offset of a row that is in no file of the user's, as after a shuffle. */
    public static final long NO_OFFSET = -1;
}
