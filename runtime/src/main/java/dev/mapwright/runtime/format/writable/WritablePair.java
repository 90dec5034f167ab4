package dev.mapwright.runtime.format.writable;

import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** Writes a row as a SequenceFile's record: its length, its key's length, and then its key and value as Writables. */
public final class WritablePair extends RowWriter {
    /** The bytes of the two lengths. */
    public static final int PREFIX = 2 * Integer.BYTES;

    /** Hadoop's variable-length numbers start with this, less the count of bytes that follow. */
    private static final int LENGTH_MARK = -112;

    private final Schema schema;
    private final ByteBuilder out = new ByteBuilder();
    private final Bytes record = new Bytes();
    private int field;
    private int keyEnd;

    public WritablePair(Schema schema) {
        this.schema = schema;
    }

    /** Where the key of a finished record ends, and its value starts. */
    public static int keyEnd(Bytes record) {
        return record.start() + PREFIX + (int) EightBytes.getBigEndian(record.array(), record.start());
    }

    /** Appends a number that is not negative, as {@link WritableUtils#writeVInt} does. */
    public static void appendLength(ByteBuilder out, int length) {
        if (length <= Byte.MAX_VALUE) {
            out.append(length);
        } else {
            int bytes = Integer.BYTES - Integer.numberOfLeadingZeros(length) / Byte.SIZE;
            appendFixed(out.append(LENGTH_MARK - bytes), length, bytes);
        }
    }

    /** Appends the low bytes of a number, the highest of them first. */
    public static void appendFixed(ByteBuilder out, long value, int bytes) {
        EightBytes.putBigEndian(out.reserve(bytes), out.length(), value << (Long.SIZE - Byte.SIZE * bytes));
        out.setLength(out.length() + bytes);
    }

    @Override
    public RowWriter begin() {
        out.setLength(PREFIX);
        field = 0;
        return this;
    }

    @Override
    public Bytes record() {
        EightBytes.putBigEndian(out.array(), 0, ((long) (out.length() - PREFIX) << Integer.SIZE) | (keyEnd - PREFIX));
        return out.view(record);
    }

    private RowWriter endField() {
        if (field++ == 0) {
            keyEnd = out.length();
        }
        return this;
    }

    private RowWriter putFixed(long value, int bytes) {
        appendFixed(out, value, bytes);
        return endField();
    }

    @Override
    public RowWriter putNull() {
        throw new BadRecordException("the " + (field == 0 ? "key" : "value")
                        + " is null, which a Writable cannot hold; filter such rows out, or use coalesce")
                .inField(schema.name(field), 0);
    }

    @Override
    public RowWriter putString(@Nullable Utf8 value) {
        if (value == null) {
            return putNull();
        }
        appendLength(out, value.length());
        out.append(value);
        return endField();
    }

    @Override
    public RowWriter putBytes(@Nullable Bytes value) {
        if (value == null) {
            return putNull();
        }
        appendFixed(out, value.length(), Integer.BYTES);
        out.append(value);
        return endField();
    }

    @Override
    public RowWriter putInt(int value) {
        return putFixed(value, Integer.BYTES);
    }

    @Override
    public RowWriter putLong(long value) {
        return putFixed(value, Long.BYTES);
    }

    @Override
    public RowWriter putDouble(double value) {
        return putLong(Double.doubleToRawLongBits(value));
    }

    @Override
    public RowWriter putBool(boolean value) {
        return putFixed(value ? 1 : 0, 1);
    }

    @Override
    public RowWriter putDecimal(@Nullable Decimal value) {
        throw noWritable();
    }

    @Override
    public RowWriter putList(@Nullable ValueList value) {
        throw noWritable();
    }

    @Override
    public RowWriter putDate(int value) {
        throw noWritable();
    }

    @Override
    public RowWriter putTimestamp(long value) {
        throw noWritable();
    }

    private IllegalStateException noWritable() {
        return new IllegalStateException(schema.type(field) + " has no standard Writable");
    }
}
