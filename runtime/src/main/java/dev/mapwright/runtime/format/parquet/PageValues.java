package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a page's values in batches, each to a long: a number, the bits of a double, or the start and end of bytes in
 * {@link #source}. Plain and dictionary pages are decoded here, and the rarer encodings by Parquet's own readers.
 */
final class PageValues {
    private static final int INT96_LENGTH = 12;

    private final Type type;
    private final int fixedLength;
    private final long intMask;
    private final PackedRuns indexRuns = new PackedRuns();
    private final int[] indexes = new int[ColumnCursor.BATCH];
    private final ByteBuilder dictionaryPage = new ByteBuilder();
    private final ByteBuilder copies = new ByteBuilder();
    private long[] dictionary = new long[0];
    private boolean usesDictionary;
    private @Nullable ValuesReader library;
    private byte[] source = new byte[0];
    private int position;
    private int end;
    private int bitsTaken;

    PageValues(SchemaElement leaf) {
        type = leaf.getType();
        fixedLength = type == Type.INT96 ? INT96_LENGTH : leaf.getType_length();
        intMask = LeafTypes.isUnsigned(leaf) ? 0xFFFF_FFFFL : -1L;
    }

    boolean areBytes() {
        return type == Type.BYTE_ARRAY || type == Type.FIXED_LEN_BYTE_ARRAY || type == Type.INT96;
    }

    /** The padded array that the bytes of the last batch are in. */
    byte[] source() {
        return source;
    }

    void setDictionary(ByteBuilder page, int size) {
        dictionaryPage.clear().append(page.array(), 0, page.length());
        movePlainTo(dictionaryPage, 0);
        dictionary = new long[(int) Objects.checkIndex(size, type == Type.BOOLEAN ? 3L : page.length() + 1L)];
        readPlain(dictionary, size);
    }

    private void movePlainTo(ByteBuilder page, int start) {
        source = page.array();
        position = start;
        end = page.length();
        bitsTaken = 0;
    }

    /** Starts on a page's values. The count includes nulls. */
    void moveTo(Encoding encoding, ByteBuilder page, int start, int count) throws IOException {
        movePlainTo(page, start);
        usesDictionary = encoding == Encoding.PLAIN_DICTIONARY || encoding == Encoding.RLE_DICTIONARY;
        library = null;
        if (start == end) {
            usesDictionary = false; // Every value is null.
        } else if (usesDictionary) {
            indexRuns.moveTo(source, start + 1, end, source[start]);
            source = dictionaryPage.array();
        } else if (encoding != Encoding.PLAIN) {
            PrimitiveTypeName name =
                    type == Type.BYTE_ARRAY ? PrimitiveTypeName.BINARY : PrimitiveTypeName.valueOf(type.name());
            ColumnDescriptor column = new ColumnDescriptor(
                    new String[] {"value"},
                    Types.required(name).length(fixedLength).named("value"),
                    0,
                    0);
            library = org.apache.parquet.column.Encoding.valueOf(encoding.name())
                    .getValuesReader(column, ValuesType.VALUES);
            library.initFromPage(
                    count,
                    ByteBufferInputStream.wrap(
                            ByteBuffer.wrap(source, start, end - start).slice()));
        }
    }

    void read(long[] values, int count) {
        if (usesDictionary) {
            indexRuns.read(indexes, count);
            for (int index = 0; index < count; index++) {
                values[index] = dictionary[indexes[index]];
            }
        } else if (library == null) {
            readPlain(values, count);
        } else {
            copies.clear();
            for (int index = 0; index < count; index++) {
                values[index] = readOne(library);
            }
            source = copies.array();
        }
    }

    private void readPlain(long[] values, int count) {
        byte[] array = source;
        int next = position;
        switch (type) {
            case BOOLEAN -> {
                for (int index = 0; index < count; index++, bitsTaken++) {
                    values[index] = (array[Objects.checkIndex(next + (bitsTaken >>> 3), end)] >> (bitsTaken & 7)) & 1;
                }
            }
            case INT32 -> {
                for (int index = 0; index < count; index++, next += Integer.BYTES) {
                    values[index] = (int) EightBytes.get(array, next) & intMask;
                }
            }
            case FLOAT -> {
                for (int index = 0; index < count; index++, next += Float.BYTES) {
                    values[index] = Double.doubleToRawLongBits(Float.intBitsToFloat((int) EightBytes.get(array, next)));
                }
            }
            case INT64, DOUBLE -> {
                for (int index = 0; index < count; index++, next += Long.BYTES) {
                    values[index] = EightBytes.get(array, next);
                }
            }
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY, INT96 -> {
                int prefix = type == Type.BYTE_ARRAY ? Integer.BYTES : 0;
                for (int index = 0; index < count; index++) {
                    int length = prefix == 0 ? fixedLength : (int) EightBytes.get(array, next);
                    int start = Objects.checkFromIndexSize(next + prefix, length, end);
                    next = start + length;
                    values[index] = range(start, next);
                }
            }
        }
        position = Objects.checkIndex(next, end + 1);
    }

    private long readOne(ValuesReader reader) {
        return switch (type) {
            case BOOLEAN -> reader.readBoolean() ? 1 : 0;
            case INT32 -> reader.readInteger() & intMask;
            case INT64 -> reader.readLong();
            case FLOAT -> Double.doubleToRawLongBits(reader.readFloat());
            case DOUBLE -> Double.doubleToRawLongBits(reader.readDouble());
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY, INT96 -> {
                Binary binary = reader.readBytes();
                int start = copies.length();
                binary.toByteBuffer().get(copies.reserve(binary.length()), start, binary.length());
                copies.setLength(start + binary.length());
                yield range(start, copies.length());
            }
        };
    }

    private static long range(int start, int end) {
        return ((long) start << Integer.SIZE) | end;
    }
}
