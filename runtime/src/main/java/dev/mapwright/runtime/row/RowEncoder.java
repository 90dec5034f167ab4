package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Encoding;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** Writes a row in the binary {@link Encoding}, whose bytes order as the schema's fields do. */
public final class RowEncoder extends RowWriter {
    private final ByteBuilder out = new ByteBuilder();
    private final Bytes record = new Bytes();
    private final boolean[] descending;
    private final boolean anyDescending;
    private int field;
    private int fieldStart;

    public RowEncoder(Schema schema) {
        descending = schema.descendingFlags();
        anyDescending = schema.columns().stream().anyMatch(Column::isDescending);
    }

    @Override
    public RowWriter begin() {
        out.clear();
        field = 0;
        fieldStart = 0;
        return this;
    }

    @Override
    public Bytes record() {
        return out.view(record);
    }

    @Override
    public RowWriter putNull() {
        Encoding.putNull(out);
        field++;
        fieldStart = out.length();
        return this;
    }

    private RowWriter endField() {
        if (anyDescending) {
            if (descending[field++]) {
                Encoding.reverse(out, fieldStart);
            }
            fieldStart = out.length();
        }
        return this;
    }

    @Override
    public RowWriter putString(@Nullable Utf8 value) {
        if (value == null) {
            return putNull();
        }
        Encoding.putString(out, value);
        return endField();
    }

    @Override
    public RowWriter putDecimal(@Nullable Decimal value) {
        if (value == null) {
            return putNull();
        }
        Encoding.putDecimal(out, value);
        return endField();
    }

    @Override
    public RowWriter putBytes(@Nullable Bytes value) {
        if (value == null) {
            return putNull();
        }
        Encoding.putBytes(out, value);
        return endField();
    }

    @Override
    public RowWriter putList(@Nullable ValueList value) {
        if (value == null) {
            return putNull();
        }
        Encoding.putList(out, value);
        return endField();
    }

    @Override
    public RowWriter putInt(int value) {
        return putLong(value);
    }

    @Override
    public RowWriter putLong(long value) {
        Encoding.putLong(out, value);
        return endField();
    }

    @Override
    public RowWriter putDouble(double value) {
        Encoding.putDouble(out, value);
        return endField();
    }

    @Override
    public RowWriter putBool(boolean value) {
        return putLong(value ? 1 : 0);
    }

    @Override
    public RowWriter putDate(int value) {
        return putLong(value);
    }

    @Override
    public RowWriter putTimestamp(long value) {
        return putLong(value);
    }
}
