package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/**
 * The current row of a source. A field is parsed when it is asked for, by its index, with the getter of its type. As
 * in JDBC, a null reads as null, 0 or false, and {@link #wasNull} tells. Each field's value stays valid until the
 * source moves on. A value that cannot be read throws {@link BadRecordException}.
 */
public interface Row {
    @Nullable
    Utf8 getString(int field);

    int getInt(int field);

    long getLong(int field);

    double getDouble(int field);

    @Nullable
    Decimal getDecimal(int field);

    boolean getBool(int field);

    int getDate(int field);

    long getTimestamp(int field);

    @Nullable
    Bytes getBytes(int field);

    @Nullable
    ValueList getList(int field);

    /** Whether the last primitive read was null. */
    boolean wasNull();
}
