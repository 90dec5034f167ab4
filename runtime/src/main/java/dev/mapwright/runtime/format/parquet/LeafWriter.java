package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Decoder;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.ValueList;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** Writes one field to its leaf. Fields and elements are optional, and lists have the standard three levels. */
final class LeafWriter {
    private static final int INT_DIGITS = 9;
    private static final int WIDE_DECIMAL_LENGTH = 16;

    private final Column column;
    private final FieldType type;
    private final ColumnWriter out;
    private final ByteBuilder bytes = new ByteBuilder();
    private final Decimal decimal = new Decimal();
    private final ValueList list = new ValueList();
    private final Decoder elements = new Decoder();

    LeafWriter(Column column, ColumnWriter out) {
        this.column = column;
        this.type = column.type();
        this.out = out;
    }

    static Type typeOf(String name, FieldType type) {
        return switch (type.kind()) {
            case STRING ->
                Types.optional(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named(name);
            case BYTES -> Types.optional(PrimitiveTypeName.BINARY).named(name);
            case INT -> Types.optional(PrimitiveTypeName.INT32).named(name);
            case LONG -> Types.optional(PrimitiveTypeName.INT64).named(name);
            case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE).named(name);
            case BOOL -> Types.optional(PrimitiveTypeName.BOOLEAN).named(name);
            case DATE ->
                Types.optional(PrimitiveTypeName.INT32)
                        .as(LogicalTypeAnnotation.dateType())
                        .named(name);
            case TIMESTAMP ->
                Types.optional(PrimitiveTypeName.INT64)
                        .as(LogicalTypeAnnotation.timestampType(true, LogicalTypeAnnotation.TimeUnit.MICROS))
                        .named(name);
            case DECIMAL ->
                (type.precision() > Decimal.LONG_DIGITS
                                ? Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                                        .length(WIDE_DECIMAL_LENGTH)
                                : Types.optional(
                                        type.precision() > INT_DIGITS
                                                ? PrimitiveTypeName.INT64
                                                : PrimitiveTypeName.INT32))
                        .as(LogicalTypeAnnotation.decimalType(type.scale(), type.precision()))
                        .named(name);
            case LIST ->
                Types.optionalList()
                        .element(typeOf("element", type.elementType()))
                        .named(name);
        };
    }

    /** Takes the field's value from an encoded row. */
    void write(Decoder row) throws JobException {
        if (row.takeNull()) {
            out.writeNull(0, 0);
        } else if (type.kind() == FieldType.Kind.LIST) {
            writeList(row.getList(type.elementType(), list), 0, 1);
        } else {
            writeValue(row, type, 0, 1);
        }
    }

    /** The depth counts from 1. Each list above adds two definition levels: it is not null, and it is not empty. */
    private void writeList(ValueList values, int firstRepetition, int depth) throws JobException {
        if (values.size() == 0) {
            out.writeNull(firstRepetition, 2 * depth - 1);
        }
        FieldType element = values.elementType();
        for (int index = 0; index < values.size(); index++) {
            int repetition = index == 0 ? firstRepetition : depth;
            if (values.isNull(index)) {
                out.writeNull(repetition, 2 * depth);
                continue;
            }
            switch (element.kind()) {
                case LIST -> writeList(values.getList(index), repetition, depth + 1);
                case STRING, BYTES ->
                    writeBytes(values.array(), values.start(index), values.end(index), repetition, 2 * depth + 1);
                default ->
                    writeValue(
                            elements.moveTo(values.array(), values.start(index)), element, repetition, 2 * depth + 1);
            }
        }
    }

    private void writeValue(Decoder in, FieldType valueType, int repetition, int definition) throws JobException {
        switch (valueType.kind()) {
            case INT, DATE -> out.write((int) in.getLong(), repetition, definition);
            case LONG, TIMESTAMP -> out.write(in.getLong(), repetition, definition);
            case DOUBLE -> out.write(in.getDouble(), repetition, definition);
            case BOOL -> out.write(in.getLong() != 0, repetition, definition);
            case STRING -> {
                in.getString(bytes.clear());
                writeBytes(bytes.array(), 0, bytes.length(), repetition, definition);
            }
            case BYTES -> {
                in.getBytes(bytes.clear());
                writeBytes(bytes.array(), 0, bytes.length(), repetition, definition);
            }
            case DECIMAL ->
                writeDecimal(in.getDecimal(valueType.scale(), decimal), valueType.precision(), repetition, definition);
            case LIST -> throw new IllegalArgumentException("a list is not one value");
        }
    }

    private void writeBytes(byte[] array, int start, int end, int repetition, int definition) {
        out.write(Binary.fromReusedByteArray(array, start, end - start), repetition, definition);
    }

    private void writeDecimal(Decimal value, int precision, int repetition, int definition) throws JobException {
        if (!value.fits(precision)) {
            throw new JobException(
                    value + " does not fit in " + column.name() + ", which is " + type + "; cast it to more digits");
        }
        if (precision <= INT_DIGITS) {
            out.write((int) value.unscaled(), repetition, definition);
        } else if (precision <= Decimal.LONG_DIGITS) {
            out.write(value.unscaled(), repetition, definition);
        } else {
            byte[] array = bytes.clear().reserve(WIDE_DECIMAL_LENGTH);
            EightBytes.putBigEndian(
                    array,
                    0,
                    value.isWide()
                            ? value.unscaledWide().shiftRight(Long.SIZE).longValue()
                            : value.unscaled() >> (Long.SIZE - 1));
            EightBytes.putBigEndian(
                    array, Long.BYTES, value.isWide() ? value.unscaledWide().longValue() : value.unscaled());
            writeBytes(array, 0, WIDE_DECIMAL_LENGTH, repetition, definition);
        }
    }
}
