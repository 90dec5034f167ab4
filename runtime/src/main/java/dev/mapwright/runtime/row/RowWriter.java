package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/**
 * Turns one row at a time into the bytes of a record: {@link #begin}, a {@code put} for each field in order, then
 * {@link #record}. It writes nothing anywhere, so a value that the format cannot hold throws {@link
 * BadRecordException} from its {@code put} and leaves no trace.
 */
public abstract class RowWriter {
    /** Starts a row, and forgets any unfinished one. */
    public abstract RowWriter begin();

    /** The finished row, valid until the next one begins. Call it once for a row; it does not fail. */
    public abstract Bytes record();

    public abstract RowWriter putNull();

    public abstract RowWriter putString(@Nullable Utf8 value);

    public abstract RowWriter putDecimal(@Nullable Decimal value);

    public abstract RowWriter putBytes(@Nullable Bytes value);

    public abstract RowWriter putList(@Nullable ValueList value);

    public abstract RowWriter putInt(int value);

    public final RowWriter putInt(boolean present, int value) {
        return present ? putInt(value) : putNull();
    }

    public abstract RowWriter putLong(long value);

    public final RowWriter putLong(boolean present, long value) {
        return present ? putLong(value) : putNull();
    }

    public abstract RowWriter putDouble(double value);

    public final RowWriter putDouble(boolean present, double value) {
        return present ? putDouble(value) : putNull();
    }

    public abstract RowWriter putBool(boolean value);

    public final RowWriter putBool(boolean present, boolean value) {
        return present ? putBool(value) : putNull();
    }

    public abstract RowWriter putDate(int value);

    public final RowWriter putDate(boolean present, int value) {
        return present ? putDate(value) : putNull();
    }

    public abstract RowWriter putTimestamp(long value);

    public final RowWriter putTimestamp(boolean present, long value) {
        return present ? putTimestamp(value) : putNull();
    }

    /** Puts a field of another row, for code that knows types only when it runs. */
    public final RowWriter putField(Row row, int field, FieldType type) {
        return switch (type.kind()) {
            case STRING -> putString(row.getString(field));
            case DECIMAL -> putDecimal(row.getDecimal(field));
            case BYTES -> putBytes(row.getBytes(field));
            case LIST -> putList(row.getList(field));
            case INT -> {
                int value = row.getInt(field);
                yield putInt(!row.wasNull(), value);
            }
            case LONG -> {
                long value = row.getLong(field);
                yield putLong(!row.wasNull(), value);
            }
            case DOUBLE -> {
                double value = row.getDouble(field);
                yield putDouble(!row.wasNull(), value);
            }
            case BOOL -> {
                boolean value = row.getBool(field);
                yield putBool(!row.wasNull(), value);
            }
            case DATE -> {
                int value = row.getDate(field);
                yield putDate(!row.wasNull(), value);
            }
            case TIMESTAMP -> {
                long value = row.getTimestamp(field);
                yield putTimestamp(!row.wasNull(), value);
            }
        };
    }
}
