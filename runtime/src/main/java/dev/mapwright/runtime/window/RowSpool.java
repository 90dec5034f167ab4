package dev.mapwright.runtime.window;

import dev.mapwright.runtime.row.RowCursor;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowSink;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.sort.Records;
import dev.mapwright.runtime.sort.SpillFile;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.Closeable;
import java.io.IOException;

/** Rows that are written once and then read in the same order, any number of times. Past a budget they go to disk. */
public class RowSpool extends RowCursor implements RowSink, Closeable {
    private final RowEncoder encoder;
    private final long budget;
    private final SpillFile spillFile = new SpillFile();
    private final BlockCursor spilled = new BlockCursor();
    /** The rows after those in the file. */
    private final ByteBuilder tail = new ByteBuilder();

    private final RecordView tailRecord = new RecordView();
    private boolean isInFile;
    private int tailPosition;

    public RowSpool(Schema schema, long budget) {
        super(schema);
        this.encoder = new RowEncoder(schema);
        this.budget = budget;
    }

    public void clear() throws IOException {
        spillFile.clear();
        tail.clear();
    }

    public final boolean isEmpty() {
        return tail.length() == 0;
    }

    @Override
    public final RowWriter row() {
        return encoder.begin();
    }

    @Override
    public void write() throws IOException {
        add(encoder.record());
    }

    public final void add(Bytes row) throws IOException {
        if (tail.length() > budget) {
            spillFile.append(tail);
            tail.clear();
        }
        Records.put(tail, row);
    }

    /** Moves to just before the first row. */
    public final void rewind() {
        isInFile = spillFile.length() > 0;
        if (isInFile) {
            spilled.open(spillFile.blocks(0, spillFile.length()));
        }
        tailPosition = 0;
    }

    /** At the end, every field is null. */
    @Override
    public final boolean next() throws IOException {
        isInFile = isInFile && spilled.next();
        RecordView record = spilled;
        if (!isInFile) {
            if (tailPosition == tail.length()) {
                moveToNulls();
                return false;
            }
            record = tailRecord;
            record.moveTo(tail.array(), tailPosition);
            tailPosition = record.end();
        }
        moveTo(record.array(), record.keyStart(), record.keyEnd());
        return true;
    }

    @Override
    public final void close() throws IOException {
        spillFile.close();
    }
}
