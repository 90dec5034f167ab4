package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects that a {@link Row} returns: one of each kind for each field, reused from row to row. */
public final class FieldValues {
    private final Utf8[] strings;
    private final Bytes[] bytes;
    private final Decimal[] decimals;
    private final ByteBuilder[] builders;
    private final @Nullable ValueList[] lists;

    public FieldValues(int fields) {
        strings = Stream.generate(Utf8::new).limit(fields).toArray(Utf8[]::new);
        bytes = Stream.generate(Bytes::new).limit(fields).toArray(Bytes[]::new);
        decimals = Stream.generate(Decimal::new).limit(fields).toArray(Decimal[]::new);
        builders = Stream.generate(ByteBuilder::new).limit(fields).toArray(ByteBuilder[]::new);
        lists = new ValueList[fields];
    }

    public Utf8 string(int field) {
        return strings[field];
    }

    public Bytes bytes(int field) {
        return bytes[field];
    }

    public Decimal decimal(int field) {
        return decimals[field];
    }

    /** An emptied builder, for a value that cannot be a view of the record. */
    public ByteBuilder builder(int field) {
        return builders[field].clear();
    }

    public ValueList list(int field) {
        ValueList list = lists[field];
        if (list == null) {
            list = new ValueList();
            lists[field] = list;
        }
        return list;
    }
}
