package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.input.stored.NestedColumn;
import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.input.stored.StoredType.Form;
import java.util.List;
import java.util.Objects;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** A field of an Avro record, with its position there. */
record AvroColumn(String name, int position, Schema schema) implements NestedColumn<AvroColumn> {
    /** The property of a field that holds its name, when Avro does not allow that name. */
    static final String ORIGINAL_NAME = "originalName";

    /** A schema without the null of its union, if that leaves one type. */
    static Schema withoutNull(Schema schema) {
        if (!schema.isUnion()) {
            return schema;
        }
        List<Schema> others = schema.getTypes().stream()
                .filter(branch -> branch.getType() != Schema.Type.NULL)
                .toList();
        return others.size() == 1 ? others.get(0) : schema;
    }

    @Override
    public List<AvroColumn> members() {
        Schema record = withoutNull(schema);
        return record.getType() != Schema.Type.RECORD
                ? List.of()
                : record.getFields().stream()
                        .map(field -> new AvroColumn(
                                Objects.toString(field.getProp(ORIGINAL_NAME), field.name()),
                                field.pos(),
                                field.schema()))
                        .toList();
    }

    @Override
    public StoredType type() {
        return members().isEmpty() ? typeOf(schema) : groupType();
    }

    private static StoredType typeOf(Schema nullable) {
        Schema schema = withoutNull(nullable);
        if (schema.getType() == Schema.Type.ARRAY) {
            return StoredType.list(typeOf(schema.getElementType()));
        }
        LogicalType logical = schema.getLogicalType();
        if (logical instanceof LogicalTypes.Decimal decimal) {
            return StoredType.decimal(Form.BINARY_DECIMAL, decimal.getPrecision(), decimal.getScale());
        }
        // By name, because Hadoop's version of Avro does not know them all.
        String meaning = Objects.toString(schema.getProp(LogicalType.LOGICAL_TYPE_PROP), "");
        Form form = switch (schema.getType()) {
            case NULL -> Form.NULL;
            case BOOLEAN -> Form.BOOL;
            case INT -> meaning.equals("date") ? Form.DATE : Form.INT;
            case LONG ->
                switch (meaning) {
                    case "timestamp-millis", "local-timestamp-millis" -> Form.MILLIS;
                    case "timestamp-micros", "local-timestamp-micros" -> Form.MICROS;
                    case "timestamp-nanos", "local-timestamp-nanos" -> Form.NANOS;
                    default -> Form.LONG;
                };
            case FLOAT, DOUBLE -> Form.DOUBLE;
            case STRING, ENUM -> Form.STRING;
            case BYTES -> Form.BYTES;
            case FIXED -> meaning.equals("uuid") && schema.getFixedSize() == 2 * Long.BYTES ? Form.UUID : Form.BYTES;
            case RECORD, MAP, UNION, ARRAY -> Form.UNREADABLE;
        };
        return StoredType.of(form, logical == null ? schema.getType().getName() : meaning);
    }
}
