package dev.mapwright.runtime.input;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.io.Closeable;
import java.io.IOException;

/**
 * A cursor over the rows of one file or range. Hadoop sees one record for each block, and the mapper's own loop moves
 * through a block's rows, so that Hadoop's costs for each record do not fall on each row.
 */
public abstract class InputRows implements InputRow, Closeable {
    /**
     * Moves to the next block, of some thousands of rows at most.
     *
     * @throws JobException when the rest of the source cannot be read
     */
    public abstract boolean nextBlock() throws IOException;

    /**
     * Moves to the block's next row.
     *
     * @throws BadRecordException when that record is not a row; the cursor is then on it, and can move on
     */
    public abstract boolean next() throws IOException;

    /** How much has been read, from 0 to 1. */
    public abstract float progress() throws IOException;

    /** The current record's place and text. It is cheap, and works for a record that could not be read too. */
    public abstract RecordPlace place();

    /** The current record's place in words, such as {@code in.txt, line 12}. It may be slow: few are ever shown. */
    public String describePlace() throws IOException {
        return place().source() + ", record " + (place().offset() + 1);
    }

    /** How many blank rows were passed over so far. */
    public long blankRows() {
        return 0;
    }

    @Override
    public Utf8 file() {
        throw notText();
    }

    @Override
    public Utf8 path() {
        throw notText();
    }

    @Override
    public long offset() {
        throw notText();
    }

    @Override
    public Utf8 record() {
        throw notText();
    }

    private static BadRecordException notText() {
        return new BadRecordException("_file, _path, _offset and _record need an input that is a text file");
    }
}
