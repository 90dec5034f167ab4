package dev.mapwright.runtime.function;

import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The remaining arguments of one call site, of any types. They are kept in a reused list of one value each. */
public final class Arguments {
    private static final FieldType[] DECIMALS = IntStream.rangeClosed(0, Decimal.MAX_PRECISION)
            .mapToObj(scale -> FieldType.decimal(Decimal.MAX_PRECISION, scale))
            .toArray(FieldType[]::new);

    private final List<ValueList> values = new ArrayList<>();
    private FieldType listType = FieldType.list(FieldType.STRING);
    private int size;

    public Arguments begin() {
        size = 0;
        return this;
    }

    public int size() {
        return size;
    }

    /** An argument, as the only element of a list. */
    public ValueList get(int index) {
        return values.get(index);
    }

    private ValueList next(FieldType type) {
        if (size == values.size()) {
            values.add(new ValueList());
        }
        return values.get(size++).clear(type);
    }

    public Arguments addString(Utf8 value) {
        next(FieldType.STRING).addString(value);
        return this;
    }

    public Arguments addInt(int value) {
        next(FieldType.INT).addInt(value);
        return this;
    }

    public Arguments addLong(long value) {
        next(FieldType.LONG).addLong(value);
        return this;
    }

    public Arguments addDouble(double value) {
        next(FieldType.DOUBLE).addDouble(value);
        return this;
    }

    public Arguments addDecimal(Decimal value) {
        next(DECIMALS[value.scale()]).addDecimal(value);
        return this;
    }

    public Arguments addBool(boolean value) {
        next(FieldType.BOOL).addBool(value);
        return this;
    }

    public Arguments addDate(int value) {
        next(FieldType.DATE).addDate(value);
        return this;
    }

    public Arguments addTimestamp(long value) {
        next(FieldType.TIMESTAMP).addTimestamp(value);
        return this;
    }

    public Arguments addBytes(Bytes value) {
        next(FieldType.BYTES).addBytes(value);
        return this;
    }

    public Arguments addList(ValueList value) {
        if (!listType.elementType().equals(value.elementType())) {
            listType = FieldType.list(value.elementType());
        }
        next(listType).addList(value);
        return this;
    }
}
