package dev.mapwright.runtime.input;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** Input rows whose current row is held in the binary encoding. */
public abstract class EncodedInputRows extends InputRows {
    /** A subclass moves this to each row. */
    protected final EncodedRow current;

    protected EncodedInputRows(Schema schema) {
        current = new EncodedRow(schema);
    }

    @Override
    public final @Nullable Utf8 getString(int field) {
        return current.getString(field);
    }

    @Override
    public final int getInt(int field) {
        return current.getInt(field);
    }

    @Override
    public final long getLong(int field) {
        return current.getLong(field);
    }

    @Override
    public final double getDouble(int field) {
        return current.getDouble(field);
    }

    @Override
    public final @Nullable Decimal getDecimal(int field) {
        return current.getDecimal(field);
    }

    @Override
    public final boolean getBool(int field) {
        return current.getBool(field);
    }

    @Override
    public final int getDate(int field) {
        return current.getDate(field);
    }

    @Override
    public final long getTimestamp(int field) {
        return current.getTimestamp(field);
    }

    @Override
    public final @Nullable Bytes getBytes(int field) {
        return current.getBytes(field);
    }

    @Override
    public final @Nullable ValueList getList(int field) {
        return current.getList(field);
    }

    @Override
    public final boolean wasNull() {
        return current.wasNull();
    }
}
