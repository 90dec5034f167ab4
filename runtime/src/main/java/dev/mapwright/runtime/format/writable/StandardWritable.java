package dev.mapwright.runtime.format.writable;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.input.stored.StoredType.Form;
import dev.mapwright.runtime.input.stored.StoredValue;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import java.util.Arrays;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;

/** The Writables that a field can hold, and how each is read from its bytes. */
public enum StandardWritable {
    TEXT(Text.class, Form.STRING),
    BYTES(BytesWritable.class, Form.BYTES),
    MD5(MD5Hash.class, Form.DIGEST),
    BOOLEAN(BooleanWritable.class, Form.BOOL),
    BYTE(ByteWritable.class, Form.INT),
    SHORT(ShortWritable.class, Form.INT),
    INT(IntWritable.class, Form.INT),
    LONG(LongWritable.class, Form.LONG),
    VARIABLE_INT(VIntWritable.class, Form.INT),
    VARIABLE_LONG(VLongWritable.class, Form.LONG),
    FLOAT(FloatWritable.class, Form.DOUBLE),
    DOUBLE(DoubleWritable.class, Form.DOUBLE),
    NULL(NullWritable.class, Form.NULL);

    private final Class<? extends WritableComparable<?>> type;
    private final Form form;

    StandardWritable(Class<? extends WritableComparable<?>> type, Form form) {
        this.type = type;
        this.form = form;
    }

    /** The Writable of that class, which must suit the field. The role is {@code key} or {@code value}. */
    public static StandardWritable checked(String className, InputField field, String source, String role)
            throws JobException {
        StandardWritable writable = named(className, source, role);
        writable.storedType().checkedFor(field, source, "the " + role);
        return writable;
    }

    public static StandardWritable named(String className, String source, String role) throws JobException {
        for (StandardWritable writable : values()) {
            if (writable.type.getName().equals(className)) {
                return writable;
            }
        }
        throw new JobException(source + ": the " + role + " is " + BadRecordException.quote(className)
                + ", which is not one of Hadoop's standard Writables ("
                + Arrays.stream(values())
                        .map(writable -> writable.type.getSimpleName())
                        .collect(joining(", "))
                + "); read it with format: custom and an InputFormat that gives those");
    }

    /** What a field of a type is written as. */
    public static StandardWritable of(FieldType type) {
        return switch (type.kind()) {
            case STRING -> TEXT;
            case BYTES -> BYTES;
            case BOOL -> BOOLEAN;
            case INT -> INT;
            case LONG -> LONG;
            case DOUBLE -> DOUBLE;
            case DECIMAL, DATE, TIMESTAMP, LIST ->
                throw new IllegalArgumentException(type + " has no standard Writable");
        };
    }

    public Class<? extends WritableComparable<?>> type() {
        return type;
    }

    public StoredType storedType() {
        return StoredType.of(form, type.getSimpleName());
    }

    /** Reads a value from a range of a padded array, and tells whether the range is exactly one such value. */
    public boolean read(byte[] array, int start, int end, StoredValue value) {
        long word = EightBytes.getBigEndian(array, start);
        int length = end - start;
        return switch (this) {
            case TEXT -> {
                int prefix = WritableUtils.decodeVIntSize(array[start]);
                value.setBytes(array, start + prefix, end);
                yield length >= prefix && variableLong(array, start) == length - prefix;
            }
            case BYTES -> {
                value.setBytes(array, start + Integer.BYTES, end);
                yield word >>> Integer.SIZE == length - Integer.BYTES;
            }
            case MD5 -> {
                value.setBytes(array, start, end);
                yield length == MD5Hash.MD5_LEN;
            }
            case BOOLEAN, BYTE -> readFixed(word, Byte.BYTES, value) == length;
            case SHORT -> readFixed(word, Short.BYTES, value) == length;
            case INT -> readFixed(word, Integer.BYTES, value) == length;
            case LONG, DOUBLE -> readFixed(word, Long.BYTES, value) == length;
            case VARIABLE_INT, VARIABLE_LONG -> {
                value.setNumber(variableLong(array, start));
                yield WritableUtils.decodeVIntSize(array[start]) == length;
            }
            case FLOAT -> {
                value.setDouble(Float.intBitsToFloat((int) (word >> Integer.SIZE)));
                yield length == Float.BYTES;
            }
            case NULL -> length == 0;
        };
    }

    private static int readFixed(long word, int length, StoredValue value) {
        value.setNumber(word >> (Long.SIZE - Byte.SIZE * length));
        return length;
    }

    /** Reads what {@link WritableUtils#writeVLong} writes, from a padded array. */
    public static long variableLong(byte[] array, int start) {
        byte first = array[start];
        int length = WritableUtils.decodeVIntSize(first) - 1;
        if (length == 0) {
            return first;
        }
        long magnitude = EightBytes.getBigEndian(array, start + 1) >>> (Long.SIZE - Byte.SIZE * length);
        return WritableUtils.isNegativeVInt(first) ? ~magnitude : magnitude;
    }
}
