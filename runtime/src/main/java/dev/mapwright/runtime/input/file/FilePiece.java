package dev.mapwright.runtime.input.file;

import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** A range of a file that one task reads. */
public record FilePiece(Path path, long start, long length, Cut cut) {
    /** How the range was chosen. */
    public enum Cut {
        /** It is the whole file. */
        WHOLE,
        /** At any bytes of the stored file, so the reader must find where records start. */
        BYTES,
        /** Between records, at offsets in the decompressed content. */
        RECORDS
    }

    public FilePiece(Path path, long start, long length) {
        this(path, start, length, Cut.BYTES);
    }

    public static FilePiece whole(FileStatus file) {
        return new FilePiece(file.getPath(), 0, file.getLen(), Cut.WHOLE);
    }

    static FilePiece of(FileStatus file, long start, long length) {
        return length == file.getLen() ? whole(file) : new FilePiece(file.getPath(), start, length);
    }

    public long end() {
        return start + length;
    }
}
