package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.Encoding;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link RowEncoder} wrote. Fields may be read in any order; reading them in order costs least. */
public class EncodedRow implements Row {
    private final Schema schema;
    private final FieldType.Kind[] kinds;
    private final boolean[] descending;
    private final FieldValues values;
    private final byte[] nulls;
    private final Decoder decoder = new Decoder();
    private final ByteBuilder reversed = new ByteBuilder();
    /** Where each field starts, as far as {@link #located}. */
    private final int[] starts;

    private byte[] array;
    private int end;
    private int located;
    /** What to add to the decoder's position to get one in {@link #array}. */
    private int decoderOffset;

    private boolean wasNull;

    public EncodedRow(Schema schema) {
        this.schema = schema;
        kinds = schema.columns().stream().map(column -> column.type().kind()).toArray(FieldType.Kind[]::new);
        descending = schema.descendingFlags();
        values = new FieldValues(schema.size());
        starts = new int[schema.size() + 1];
        nulls = new byte[schema.size() + Bytes.PADDING];
        Arrays.fill(nulls, (byte) 0xFF);
        array = nulls;
        end = schema.size();
    }

    @SuppressWarnings("ReferenceEquality")
    public EncodedRow moveTo(byte[] array, int start, int end) {
        if (this.array != array) {
            this.array = array;
        }
        this.end = end;
        starts[0] = start;
        located = 0;
        return this;
    }

    public EncodedRow moveTo(Bytes record) {
        return moveTo(record.array(), record.start(), record.end());
    }

    /** Makes every field null, as on the missing side of an outer join. */
    public EncodedRow moveToNulls() {
        return moveTo(nulls, 0, kinds.length);
    }

    public Schema schema() {
        return schema;
    }

    /** Where a field starts in the array; for the index after the last field, where that one ends. */
    public int startOf(int field) {
        while (located < field) {
            int skipped = located;
            moveDecoderTo(skipped);
            decoder.skip(kinds[skipped]);
            finish(skipped);
        }
        return starts[field];
    }

    public boolean isNull(int field) {
        return array[startOf(field)] == (byte) 0xFF;
    }

    private void moveDecoderTo(int field) {
        int start = starts[field];
        if (descending[field] && array[start] != (byte) 0xFF) {
            Encoding.reverse(reversed.clear().append(array, start, end), 0);
            decoder.moveTo(reversed.array(), 0);
            decoderOffset = start;
        } else {
            decoder.moveTo(array, start);
            decoderOffset = 0;
        }
    }

    /** Moves to a field, and says whether it has a value to decode. */
    private boolean open(int field) {
        if (field > located) {
            startOf(field);
        }
        moveDecoderTo(field);
        wasNull = decoder.takeNull();
        if (wasNull) {
            finish(field);
        }
        return !wasNull;
    }

    private void finish(int field) {
        if (field == located) {
            starts[++located] = decoder.position() + decoderOffset;
        }
    }

    @Override
    public @Nullable Utf8 getString(int field) {
        if (!open(field)) {
            return null;
        }
        ByteBuilder text = values.builder(field);
        decoder.getString(text);
        finish(field);
        return text.view(values.string(field));
    }

    @Override
    public int getInt(int field) {
        return (int) getLong(field);
    }

    @Override
    public long getLong(int field) {
        if (!open(field)) {
            return 0;
        }
        long value = decoder.getLong();
        finish(field);
        return value;
    }

    @Override
    public double getDouble(int field) {
        if (!open(field)) {
            return 0;
        }
        double value = decoder.getDouble();
        finish(field);
        return value;
    }

    @Override
    public @Nullable Decimal getDecimal(int field) {
        if (!open(field)) {
            return null;
        }
        Decimal value = decoder.getDecimal(schema.type(field).scale(), values.decimal(field));
        finish(field);
        return value;
    }

    @Override
    public boolean getBool(int field) {
        return getLong(field) != 0;
    }

    @Override
    public int getDate(int field) {
        return getInt(field);
    }

    @Override
    public long getTimestamp(int field) {
        return getLong(field);
    }

    @Override
    public @Nullable Bytes getBytes(int field) {
        if (!open(field)) {
            return null;
        }
        ByteBuilder bytes = values.builder(field);
        decoder.getBytes(bytes);
        finish(field);
        return bytes.view(values.bytes(field));
    }

    @Override
    public @Nullable ValueList getList(int field) {
        if (!open(field)) {
            return null;
        }
        ValueList value = decoder.getList(schema.type(field).elementType(), values.list(field));
        finish(field);
        return value;
    }

    @Override
    public boolean wasNull() {
        return wasNull;
    }
}
