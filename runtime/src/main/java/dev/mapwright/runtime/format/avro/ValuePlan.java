package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.input.stored.StoredValue;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.apache.avro.Schema;

/** How to read, or pass over, a value of one schema. */
final class ValuePlan {
    private final Schema.Type type;
    private final int fixedSize;
    private final Utf8[] symbols;

    /** A record's fields, a union's branches, or the item of an array or map. */
    private final ValuePlan[] parts;

    /** The map holds the plans made so far, so that a record can contain itself. */
    private ValuePlan(Schema schema, IdentityHashMap<Schema, ValuePlan> known) {
        type = schema.getType();
        fixedSize = type == Schema.Type.FIXED ? schema.getFixedSize() : 0;
        symbols = type == Schema.Type.ENUM
                ? schema.getEnumSymbols().stream().map(Utf8::of).toArray(Utf8[]::new)
                : new Utf8[0];
        List<Schema> inner = switch (type) {
            case RECORD -> schema.getFields().stream().map(Schema.Field::schema).toList();
            case UNION -> schema.getTypes();
            case ARRAY -> List.of(schema.getElementType());
            case MAP -> List.of(schema.getValueType());
            default -> List.of();
        };
        parts = new ValuePlan[inner.size()];
        known.put(schema, this);
        for (int index = 0; index < parts.length; index++) {
            ValuePlan plan = known.get(inner.get(index));
            parts[index] = plan == null ? new ValuePlan(inner.get(index), known) : plan;
        }
    }

    static ValuePlan of(Schema schema) {
        return new ValuePlan(schema, new IdentityHashMap<>());
    }

    /** The plan of the value that comes next: for a union, that of the branch that the data names. */
    ValuePlan branch(AvroDecoder in) {
        return type == Schema.Type.UNION ? parts[(int) in.readLong()] : this;
    }

    boolean isNull() {
        return type == Schema.Type.NULL;
    }

    void read(AvroDecoder in, StoredValue value) {
        ValuePlan plan = branch(in);
        switch (plan.type) {
            case INT, LONG -> value.setNumber(in.readLong());
            case STRING, BYTES -> in.takeBytes(in.readLong(), value);
            case DOUBLE -> value.setNumber(EightBytes.get(in.array(), in.take(Double.BYTES)));
            case FLOAT -> value.setDouble(Float.intBitsToFloat((int) EightBytes.get(in.array(), in.take(Float.BYTES))));
            case BOOLEAN -> value.setNumber(in.array()[in.take(1)]);
            case FIXED -> in.takeBytes(plan.fixedSize, value);
            case ENUM -> {
                Utf8 symbol = plan.symbols[(int) in.readLong()];
                value.setBytes(symbol.array(), symbol.start(), symbol.end());
            }
            case ARRAY -> plan.readItems(in, value);
            default -> value.setNull(); // No field is ever bound to a record or a map.
        }
    }

    private void readItems(AvroDecoder in, StoredValue list) {
        list.setEmptyList();
        for (long count = in.readCount(); count > 0; count = in.readCount()) {
            // Every item but a bare null takes a byte, so a damaged count cannot take the heap.
            Objects.checkIndex(count - 1, parts[0].isNull() ? Short.MAX_VALUE : in.remaining());
            for (; count > 0; count--) {
                parts[0].read(in, list.addElement());
            }
        }
    }

    void skip(AvroDecoder in) {
        ValuePlan plan = branch(in);
        switch (plan.type) {
            case INT, LONG, ENUM -> in.readLong();
            case STRING, BYTES -> in.take(in.readLong());
            case DOUBLE -> in.take(Double.BYTES);
            case FLOAT -> in.take(Float.BYTES);
            case BOOLEAN -> in.take(1);
            case FIXED -> in.take(plan.fixedSize);
            case RECORD, ARRAY, MAP -> plan.skipParts(in);
            case NULL, UNION -> {}
        }
    }

    private void skipParts(AvroDecoder in) {
        if (type == Schema.Type.RECORD) {
            for (ValuePlan field : parts) {
                field.skip(in);
            }
            return;
        }
        for (long count = in.readCount(); count > 0; count = in.readCount()) {
            for (; count > 0; count--) {
                if (type == Schema.Type.MAP) {
                    in.take(in.readLong());
                }
                parts[0].skip(in);
            }
        }
    }
}
