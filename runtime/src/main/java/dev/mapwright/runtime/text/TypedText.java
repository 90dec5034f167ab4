package dev.mapwright.runtime.text;

import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** Reads a value whose type is known only when the code runs, by the rules for any text. */
public final class TypedText {
    private TypedText() {}

    /** Puts the value in a row, or throws {@link BadRecordException}. */
    public static RowWriter put(RowWriter row, FieldType type, String text) {
        Utf8 value = Utf8.of(text);
        byte[] array = value.array();
        int end = value.end();
        return switch (type.kind()) {
            case STRING -> row.putString(value);
            case INT -> row.putInt(NumberParser.parseInt(array, 0, end));
            case LONG -> row.putLong(NumberParser.parseLong(array, 0, end));
            case DOUBLE -> row.putDouble(NumberParser.parseDouble(array, 0, end));
            case DECIMAL ->
                row.putDecimal(NumberParser.parseDecimal(array, 0, end, type.precision(), type.scale(), new Decimal()));
            case BOOL -> row.putBool(NumberParser.parseBool(array, 0, end));
            case DATE -> row.putDate(TimeParser.parseDate(array, 0, end));
            case TIMESTAMP -> row.putTimestamp(TimeParser.parseTimestamp(array, 0, end));
            case LIST -> row.putList(ListParser.parse(array, 0, end, type.elementType(), new ValueList()));
            case BYTES -> {
                ByteBuilder bytes = new ByteBuilder();
                BytesParser.parse(array, 0, end, bytes);
                yield row.putBytes(bytes.view(new Bytes()));
            }
        };
    }

    /** A row as {@code name=value, ...}, for a message. */
    public static String describe(Row row, Schema schema) {
        ByteBuilder text = new ByteBuilder();
        for (int field = 0; field < schema.size(); field++) {
            text.append(field == 0 ? "" : ", ").append(schema.name(field)).append('=');
            if (!Printer.printField(text, row, field, schema.type(field))) {
                text.append("null");
            }
        }
        return text.toString();
    }
}
