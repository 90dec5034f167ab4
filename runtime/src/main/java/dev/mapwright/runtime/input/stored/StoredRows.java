package dev.mapwright.runtime.input.stored;

import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Rows whose reader finds each value as it is stored. A value is converted, and can fail, only when it is asked for. */
public abstract class StoredRows extends InputRows {
    private final List<InputField> fields;
    private final Conversion[] conversions;
    private boolean wasNull;

    protected StoredRows(List<InputField> fields) {
        this.fields = fields;
        conversions = new Conversion[fields.size()];
    }

    /** Says how a field is stored, before it is read. The type has been {@link StoredType#checkedFor checked}. */
    protected final void bind(int field, StoredType type) {
        conversions[field] = new Conversion(type, fields.get(field).type());
    }

    /** A used field of the current row. */
    protected abstract StoredValue value(int field);

    /** The used fields between tabs, for a {@link RecordPlace}. One that cannot be read is a question mark. */
    protected final String rowText() {
        StringJoiner text = new StringJoiner("\t");
        for (int field = 0; field < fields.size(); field++) {
            if (fields.get(field).isUsed()) {
                try {
                    ByteBuilder printed = new ByteBuilder();
                    Printer.printField(printed, this, field, fields.get(field).type());
                    text.add(printed.toString());
                } catch (BadRecordException unreadable) {
                    text.add("?");
                }
            }
        }
        return text.toString();
    }

    private boolean isNull(StoredValue value) {
        wasNull = value.isNull();
        return wasNull;
    }

    @Override
    public final boolean wasNull() {
        return wasNull;
    }

    @Override
    public final boolean getBool(int field) {
        StoredValue value = value(field);
        return !isNull(value) && value.number() != 0;
    }

    @Override
    public final @Nullable Bytes getBytes(int field) {
        StoredValue value = value(field);
        return isNull(value) ? null : conversions[field].toBytes(value);
    }

    @Override
    public final @Nullable Utf8 getString(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? null : conversions[field].toString(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final int getInt(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? 0 : conversions[field].toInt(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final long getLong(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? 0 : conversions[field].toLong(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final double getDouble(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? 0 : conversions[field].toDouble(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final @Nullable Decimal getDecimal(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? null : conversions[field].toDecimal(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final int getDate(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? 0 : conversions[field].toDate(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final long getTimestamp(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? 0 : conversions[field].toTimestamp(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }

    @Override
    public final @Nullable ValueList getList(int field) {
        StoredValue value = value(field);
        try {
            return isNull(value) ? null : conversions[field].toList(value);
        } catch (BadRecordException fault) {
            throw fields.get(field).blame(fault);
        }
    }
}
