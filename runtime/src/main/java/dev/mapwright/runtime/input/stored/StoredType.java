package dev.mapwright.runtime.input.stored;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The type of a column in a file.
 *
 * @param name what the file's format calls it, for messages
 */
public record StoredType(
        Form form,
        String name,
        int precision,
        int scale,
        @Nullable StoredType element) {
    /** How a {@link StoredValue} holds it: as a number, unless bytes or elements are mentioned. */
    public enum Form {
        /** Always null. */
        NULL,
        BOOL,
        INT,
        LONG,
        UNSIGNED_LONG,
        /** The bits of a double. */
        DOUBLE,
        DECIMAL,
        /** An unscaled decimal as big-endian bytes in two's complement. */
        BINARY_DECIMAL,
        DATE,
        MILLIS,
        MICROS,
        NANOS,
        /** Twelve little-endian bytes: the nanosecond of the day, then the Julian day. */
        JULIAN_NANOS,
        /** Bytes that should be UTF-8. */
        STRING,
        BYTES,
        /** Bytes that are written in hexadecimal as a string. */
        DIGEST,
        /** Sixteen bytes. */
        UUID,
        /** Elements. */
        LIST,
        /** Something that no field can hold. */
        UNREADABLE
    }

    private static final int LONG_DIGITS = 20;

    public static StoredType of(Form form, String name) {
        return new StoredType(form, name, 0, 0, null);
    }

    public static StoredType decimal(Form form, int precision, int scale) {
        boolean isHeld = scale >= 0 && scale <= Decimal.MAX_PRECISION;
        return new StoredType(
                isHeld ? form : Form.UNREADABLE, "decimal(" + precision + "," + scale + ")", precision, scale, null);
    }

    public static StoredType list(StoredType element) {
        return new StoredType(Form.LIST, "list<" + element.name + ">", 0, 0, element);
    }

    public StoredType elementType() {
        return requireNonNull(element);
    }

    /** The type to declare for it, if there is one. */
    public Optional<FieldType> natural() {
        return switch (form) {
            case BOOL -> Optional.of(FieldType.BOOL);
            case INT -> Optional.of(FieldType.INT);
            case LONG -> Optional.of(FieldType.LONG);
            case UNSIGNED_LONG -> Optional.of(FieldType.decimal(LONG_DIGITS, 0));
            case DOUBLE -> Optional.of(FieldType.DOUBLE);
            case DECIMAL, BINARY_DECIMAL ->
                Optional.of(FieldType.decimal(Math.min(precision, Decimal.MAX_PRECISION), scale));
            case DATE -> Optional.of(FieldType.DATE);
            case MILLIS, MICROS, NANOS, JULIAN_NANOS -> Optional.of(FieldType.TIMESTAMP);
            case NULL, STRING, DIGEST, UUID -> Optional.of(FieldType.STRING);
            case BYTES -> Optional.of(FieldType.BYTES);
            case LIST -> elementType().natural().map(FieldType::list);
            case UNREADABLE -> Optional.empty();
        };
    }

    /** Whether its values can be read as a type. Those that the type cannot hold exactly are then bad records. */
    private boolean convertsTo(FieldType declared) {
        FieldType.Kind kind = declared.kind();
        boolean isWhole = kind == FieldType.Kind.INT || kind == FieldType.Kind.LONG;
        return switch (form) {
            case NULL -> true;
            case BOOL -> kind == FieldType.Kind.BOOL;
            case INT, LONG, UNSIGNED_LONG -> isWhole || kind == FieldType.Kind.DOUBLE || kind == FieldType.Kind.DECIMAL;
            case DOUBLE -> kind == FieldType.Kind.DOUBLE;
            case DECIMAL, BINARY_DECIMAL -> (isWhole || kind == FieldType.Kind.DECIMAL) && declared.scale() >= scale;
            case DATE -> kind == FieldType.Kind.DATE || kind == FieldType.Kind.TIMESTAMP;
            case MILLIS, MICROS -> kind == FieldType.Kind.TIMESTAMP;
            case NANOS, JULIAN_NANOS -> kind == FieldType.Kind.TIMESTAMP || kind == FieldType.Kind.LONG;
            case STRING, BYTES, DIGEST, UUID -> kind == FieldType.Kind.STRING || kind == FieldType.Kind.BYTES;
            case LIST -> kind == FieldType.Kind.LIST && elementType().convertsTo(declared.elementType());
            case UNREADABLE -> false;
        };
    }

    public StoredType checkedForColumn(InputField field, String file) throws JobException {
        return checkedFor(field, file, "the column " + BadRecordException.quote(field.source()));
    }

    /** Refuses a field that cannot hold this type. The column is named as in {@code the key} or {@code the column "id"}. */
    public StoredType checkedFor(InputField field, String source, String column) throws JobException {
        if (convertsTo(field.type())) {
            return this;
        }
        throw new JobException(source + ": " + column + " is " + name
                + natural()
                        .map(type -> ", but the field " + field.name() + " is declared as " + field.type()
                                + "; declare it as " + type)
                        .orElse(", which no field can hold; leave the field " + field.name()
                                + " out, or convert the data"));
    }
}
