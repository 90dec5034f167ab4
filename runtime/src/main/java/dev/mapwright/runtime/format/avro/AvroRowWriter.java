package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.apache.avro.io.BinaryData;
import org.jspecify.annotations.Nullable;

/** Encodes rows as records of the schema that {@link AvroSchemas} makes. */
final class AvroRowWriter extends RowWriter {
    /** The encoded indexes of a union's two branches. */
    private static final int NULL = 0;

    private static final int PRESENT = 2;
    private static final int MAX_NUMBER_LENGTH = 10;

    private final ByteBuilder out = new ByteBuilder();
    private final Bytes record = new Bytes();

    @Override
    public RowWriter begin() {
        out.clear();
        return this;
    }

    @Override
    public Bytes record() {
        return out.view(record);
    }

    @Override
    public RowWriter putNull() {
        out.append(NULL);
        return this;
    }

    @Override
    public RowWriter putLong(long value) {
        byte[] array = out.reserve(1 + MAX_NUMBER_LENGTH);
        int position = out.length();
        array[position++] = PRESENT;
        out.setLength(position + BinaryData.encodeLong(value, array, position));
        return this;
    }

    @Override
    public RowWriter putInt(int value) {
        return putLong(value);
    }

    @Override
    public RowWriter putDate(int value) {
        return putLong(value);
    }

    @Override
    public RowWriter putTimestamp(long value) {
        return putLong(value);
    }

    @Override
    public RowWriter putBool(boolean value) {
        out.append(PRESENT).append(value ? 1 : 0);
        return this;
    }

    @Override
    public RowWriter putDouble(double value) {
        EightBytes.put(out.append(PRESENT).reserve(Double.BYTES), out.length(), Double.doubleToRawLongBits(value));
        out.setLength(out.length() + Double.BYTES);
        return this;
    }

    @Override
    public RowWriter putString(@Nullable Utf8 value) {
        return putBytes(value);
    }

    @Override
    public RowWriter putBytes(@Nullable Bytes value) {
        if (value == null) {
            return putNull();
        }
        putLong(value.length());
        out.append(value);
        return this;
    }

    @Override
    public RowWriter putDecimal(@Nullable Decimal value) {
        if (value == null) {
            return putNull();
        }
        if (value.isWide()) {
            return putBytes(Bytes.copyOf(value.unscaledWide().toByteArray()));
        }
        long digits = value.unscaled();
        int length = (Long.SIZE - Long.numberOfLeadingZeros(digits < 0 ? ~digits : digits)) / Byte.SIZE + 1;
        putLong(length);
        EightBytes.putBigEndian(out.reserve(length), out.length(), digits << (Long.SIZE - Byte.SIZE * length));
        out.setLength(out.length() + length);
        return this;
    }

    @Override
    public RowWriter putList(@Nullable ValueList list) {
        if (list == null) {
            return putNull();
        }
        putLong(list.size());
        for (int index = 0; index < list.size(); index++) {
            putElement(list, index);
        }
        if (list.size() > 0) {
            out.append(0); // No further run of items.
        }
        return this;
    }

    private RowWriter putElement(ValueList list, int index) {
        if (list.isNull(index)) {
            return putNull();
        }
        return switch (list.elementType().kind()) {
            case STRING, BYTES -> putBytes(list.element(index));
            case INT, LONG, DATE, TIMESTAMP -> putLong(list.getLong(index));
            case DOUBLE -> putDouble(list.getDouble(index));
            case DECIMAL -> putDecimal(list.getDecimal(index));
            case BOOL -> putBool(list.getBool(index));
            case LIST -> putList(list.getList(index));
        };
    }
}
