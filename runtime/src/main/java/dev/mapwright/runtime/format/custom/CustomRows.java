package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.stored.StoredRows;
import dev.mapwright.runtime.input.stored.StoredValue;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** The records of a user's reader. Their classes are known, and checked, only as they come. */
final class CustomRows extends StoredRows {
    private static final int ROWS_IN_BLOCK = 1024;
    private static final byte[] PADDING = new byte[Bytes.PADDING];

    private final UserClass user;
    private final UserInput.Records records;
    private final String source;
    private final String activity;
    private final Side[] sides;
    private final @Nullable Object[] keyAndValue = new Object[2];
    private final UserClass.Call<Boolean> step;
    private boolean isFinished;
    private int rowsLeft;
    private long taken;

    CustomRows(UserClass user, UserInput.Records records, String source, List<InputField> fields) {
        super(fields);
        this.user = user;
        this.records = records;
        this.source = source;
        activity = "reading " + source;
        sides = new Side[] {new Side(0, fields.get(0)), new Side(1, fields.get(1))};
        step = () -> records.step().next(keyAndValue);
    }

    @Override
    public boolean nextBlock() {
        rowsLeft = ROWS_IN_BLOCK;
        return !isFinished;
    }

    @Override
    public boolean next() throws IOException {
        if (isFinished || rowsLeft-- <= 0) {
            return false;
        }
        isFinished = !user.call(activity, step);
        if (isFinished) {
            return false;
        }
        taken++;
        sides[0].take();
        sides[1].take();
        return true;
    }

    @Override
    protected StoredValue value(int field) {
        return sides[field].current;
    }

    @Override
    public float progress() throws IOException {
        return Math.max(0, Math.min(1, user.call(activity, records.progress())));
    }

    @Override
    public RecordPlace place() {
        return new RecordPlace(source, taken - 1, rowText());
    }

    @Override
    public void close() throws IOException {
        user.run("closing " + source, records.reader()::close);
    }

    /** The keys, or the values. */
    private final class Side {
        private final int index;
        private final InputField field;
        private final StoredValue current = new StoredValue();
        private final DataOutputBuffer bytes = new DataOutputBuffer();
        private @Nullable StandardWritable writable;

        Side(int index, InputField field) {
            this.index = index;
            this.field = field;
        }

        void take() throws IOException {
            Object object = keyAndValue[index];
            current.setNull();
            if (object == null || !field.isUsed()) {
                return;
            }
            if (writable == null || writable.type() != object.getClass()) {
                writable = StandardWritable.checked(
                        object.getClass().getName(),
                        field,
                        source + ", read by " + user.name(),
                        index == 0 ? "key" : "value");
                bind(index, writable.storedType());
            }
            ((Writable) object).write(bytes.reset());
            bytes.write(PADDING);
            writable.read(bytes.getData(), 0, bytes.getLength() - PADDING.length, current);
        }
    }
}
