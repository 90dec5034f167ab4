package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.value.FieldType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.avro.JsonProperties;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** The Avro schema of an output. Every field and every element of a list is a union of null and its type. */
final class AvroSchemas {
    private static final Pattern NOT_ALLOWED = Pattern.compile("^[0-9]|[^A-Za-z0-9_]");

    private AvroSchemas() {}

    static Schema of(List<Column> columns) {
        Set<String> taken = columns.stream().map(Column::name).collect(Collectors.toCollection(HashSet::new));
        List<Schema.Field> fields = new ArrayList<>();
        for (Column column : columns) {
            StringBuilder name = new StringBuilder(
                    NOT_ALLOWED.matcher(column.name()).replaceAll(match -> replacement(match.group())));
            boolean isRenamed = !column.name().contentEquals(name);
            while (isRenamed && !taken.add(name.toString())) {
                name.append('_');
            }
            Schema.Field field =
                    new Schema.Field(name.toString(), nullable(column.type()), null, JsonProperties.NULL_VALUE);
            if (isRenamed) {
                field.addProp(AvroColumn.ORIGINAL_NAME, column.name());
            }
            fields.add(field);
        }
        return Schema.createRecord("Row", null, null, false, fields);
    }

    private static String replacement(String character) {
        int point = character.codePointAt(0);
        if (point > Byte.MAX_VALUE) {
            return "_x" + Integer.toHexString(point);
        }
        return Character.isDigit(point) ? "_" + character : "_";
    }

    private static Schema nullable(FieldType type) {
        return Schema.createUnion(
                Schema.create(Schema.Type.NULL),
                switch (type.kind()) {
                    case STRING -> Schema.create(Schema.Type.STRING);
                    case INT -> Schema.create(Schema.Type.INT);
                    case LONG -> Schema.create(Schema.Type.LONG);
                    case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
                    case BOOL -> Schema.create(Schema.Type.BOOLEAN);
                    case BYTES -> Schema.create(Schema.Type.BYTES);
                    case DECIMAL ->
                        LogicalTypes.decimal(type.precision(), type.scale())
                                .addToSchema(Schema.create(Schema.Type.BYTES));
                    case DATE -> LogicalTypes.date().addToSchema(Schema.create(Schema.Type.INT));
                    case TIMESTAMP -> LogicalTypes.timestampMicros().addToSchema(Schema.create(Schema.Type.LONG));
                    case LIST -> Schema.createArray(nullable(type.elementType()));
                });
    }
}
