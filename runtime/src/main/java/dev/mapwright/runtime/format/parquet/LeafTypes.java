package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.input.stored.StoredType.Form;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;

/** What a leaf's values mean, by its logical type, or the converted type that older writers give instead. */
final class LeafTypes {
    private LeafTypes() {}

    static StoredType of(SchemaElement leaf) {
        LogicalType logical = leaf.isSetLogicalType() ? leaf.getLogicalType() : new LogicalType();
        ConvertedType converted = leaf.getConverted_type();
        Form decimal =
                leaf.getType() == Type.INT32 || leaf.getType() == Type.INT64 ? Form.DECIMAL : Form.BINARY_DECIMAL;
        if (logical.isSetDECIMAL()) {
            return StoredType.decimal(
                    decimal,
                    logical.getDECIMAL().getPrecision(),
                    logical.getDECIMAL().getScale());
        }
        if (converted == ConvertedType.DECIMAL) {
            return StoredType.decimal(decimal, leaf.getPrecision(), leaf.getScale());
        }
        if (logical.isSetUNKNOWN()) {
            return StoredType.of(Form.NULL, "null");
        }
        return switch (leaf.getType()) {
            case BOOLEAN -> StoredType.of(Form.BOOL, "boolean");
            case FLOAT -> StoredType.of(Form.DOUBLE, "float");
            case DOUBLE -> StoredType.of(Form.DOUBLE, "double");
            case INT96 -> StoredType.of(Form.JULIAN_NANOS, "timestamp (int96)");
            case INT32 -> {
                if (logical.isSetDATE() || converted == ConvertedType.DATE) {
                    yield StoredType.of(Form.DATE, "date");
                }
                yield isUnsigned(leaf) ? StoredType.of(Form.LONG, "uint32") : StoredType.of(Form.INT, "int32");
            }
            case INT64 -> {
                TimeUnit unit =
                        logical.isSetTIMESTAMP() ? logical.getTIMESTAMP().getUnit() : new TimeUnit();
                if (unit.isSetNANOS()) {
                    yield StoredType.of(Form.NANOS, "timestamp (nanoseconds)");
                } else if (unit.isSetMICROS() || converted == ConvertedType.TIMESTAMP_MICROS) {
                    yield StoredType.of(Form.MICROS, "timestamp");
                } else if (unit.isSetMILLIS() || converted == ConvertedType.TIMESTAMP_MILLIS) {
                    yield StoredType.of(Form.MILLIS, "timestamp");
                }
                yield isUnsigned(leaf)
                        ? StoredType.of(Form.UNSIGNED_LONG, "uint64")
                        : StoredType.of(Form.LONG, "int64");
            }
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> {
                if (logical.isSetSTRING()
                        || logical.isSetENUM()
                        || logical.isSetJSON()
                        || converted == ConvertedType.UTF8
                        || converted == ConvertedType.ENUM
                        || converted == ConvertedType.JSON) {
                    yield StoredType.of(Form.STRING, "string");
                }
                yield logical.isSetUUID()
                        ? StoredType.of(Form.UUID, "uuid")
                        : StoredType.of(Form.BYTES, logical.isSetFLOAT16() ? "float16" : "binary");
            }
        };
    }

    /** Whether it is a whole number that uses the sign's bit as a digit. */
    static boolean isUnsigned(SchemaElement leaf) {
        if (leaf.isSetLogicalType() && leaf.getLogicalType().isSetINTEGER()) {
            return !leaf.getLogicalType().getINTEGER().isIsSigned()
                    && leaf.getLogicalType().getINTEGER().getBitWidth() >= Integer.SIZE;
        }
        return leaf.getConverted_type() == ConvertedType.UINT_32 || leaf.getConverted_type() == ConvertedType.UINT_64;
    }
}
