package dev.mapwright.runtime.value;

import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A reused list of any type. Each element is a range of bytes that orders as its value does: a string or bytes as it
 * is, anything else in its {@link Encoding}. So sorting, slicing and searching need not know the type. Indexes start
 * at 0, and each getter returns the same object every time.
 */
public final class ValueList implements Comparable<ValueList> {
    public static final int MAX_SIZE = 1 << 25;

    private static final int NULL = -1;

    private final ByteBuilder owned = new ByteBuilder();
    private final Utf8 string = new Utf8();
    private final Bytes bytes = new Bytes();
    private final Decimal decimal = new Decimal();
    private final Decoder decoder = new Decoder();
    private final Strings strings = new Strings();
    private @Nullable ValueList nested;

    private FieldType elementType = FieldType.STRING;
    private byte[] array = owned.array();
    /** Each element's start, then its end. */
    private int[] bounds = new int[32];

    private int size;
    private int elementStart;

    /** Empties the list, so that the {@code add} methods can copy values into it. */
    public ValueList clear(FieldType elementType) {
        return clearAsViewOf(owned.clear().array(), elementType);
    }

    /** Empties the list, so that {@link #addRange} can fill it with ranges of an array, without copying. */
    public ValueList clearAsViewOf(byte[] source, FieldType elementType) {
        this.array = source;
        this.elementType = elementType;
        size = 0;
        return this;
    }

    public void addRange(int start, int end) {
        if (2 * size == bounds.length) {
            grow();
        }
        bounds[2 * size] = start;
        bounds[2 * size + 1] = end;
        size++;
    }

    private void grow() {
        if (size >= MAX_SIZE) {
            throw new BadRecordException("a list would have more than " + MAX_SIZE + " elements");
        }
        bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }

    /** Returns the builder to append one element's bytes to, before {@link #endElement}. */
    public ByteBuilder startElement() {
        elementStart = owned.length();
        return owned;
    }

    public ValueList endElement() {
        array = owned.array();
        addRange(elementStart, owned.length());
        return this;
    }

    public ValueList addNull() {
        addRange(NULL, NULL);
        return this;
    }

    public ValueList addString(Utf8 value) {
        return addBytes(value);
    }

    public ValueList addBytes(Bytes value) {
        startElement().append(value);
        return endElement();
    }

    public ValueList addInt(int value) {
        return addLong(value);
    }

    public ValueList addLong(long value) {
        Encoding.putLong(startElement(), value);
        return endElement();
    }

    public ValueList addBool(boolean value) {
        return addLong(value ? 1 : 0);
    }

    public ValueList addDate(int value) {
        return addLong(value);
    }

    public ValueList addTimestamp(long value) {
        return addLong(value);
    }

    public ValueList addDouble(double value) {
        Encoding.putDouble(startElement(), value);
        return endElement();
    }

    /** The value must have the scale of the list's element type. */
    public ValueList addDecimal(Decimal value) {
        Encoding.putDecimal(startElement(), value);
        return endElement();
    }

    public ValueList addList(ValueList value) {
        Encoding.putList(startElement(), value);
        return endElement();
    }

    /** Adds the last element again until it stands there this many times. */
    public void repeatLast(long times) {
        for (long count = 1; count < times; count++) {
            addRange(start(size - 1), end(size - 1));
        }
    }

    public FieldType elementType() {
        return elementType;
    }

    public int size() {
        return size;
    }

    /** The array that the elements are ranges of. */
    public byte[] array() {
        return array;
    }

    /** Where an element starts. With {@link #end} it can be passed to another list's {@link #addRange}, null or not. */
    public int start(int index) {
        return bounds[2 * index];
    }

    public int end(int index) {
        return bounds[2 * index + 1];
    }

    public boolean isNull(int index) {
        return start(index) == NULL;
    }

    /** The index for a position that counts from 1, or from the end when negative; -1 when no value is there. */
    public int indexAt(long position) {
        long index = position < 0 ? size + position : position - 1;
        return index < 0 || index >= size || isNull((int) index) ? -1 : (int) index;
    }

    /** The bytes of an element that is not null, whatever its type. */
    public Bytes element(int index) {
        bytes.set(array, start(index), end(index));
        return bytes;
    }

    public Utf8 getString(int index) {
        return getString(index, string);
    }

    /** For a caller that holds several elements at once. */
    public Utf8 getString(int index, Utf8 into) {
        into.set(array, start(index), end(index));
        return into;
    }

    public Bytes getBytes(int index) {
        return element(index);
    }

    public Bytes getBytes(int index, Bytes into) {
        into.set(array, start(index), end(index));
        return into;
    }

    public int getInt(int index) {
        return (int) getLong(index);
    }

    public long getLong(int index) {
        return decoderAt(index).getLong();
    }

    public boolean getBool(int index) {
        return getLong(index) != 0;
    }

    public int getDate(int index) {
        return getInt(index);
    }

    public long getTimestamp(int index) {
        return getLong(index);
    }

    public double getDouble(int index) {
        return decoderAt(index).getDouble();
    }

    public Decimal getDecimal(int index) {
        return getDecimal(index, decimal);
    }

    public Decimal getDecimal(int index, Decimal into) {
        return decoderAt(index).getDecimal(elementType.scale(), into);
    }

    public ValueList getList(int index) {
        if (nested == null) {
            nested = new ValueList();
        }
        return getList(index, nested);
    }

    public ValueList getList(int index, ValueList into) {
        return decoderAt(index).getList(elementType.elementType(), into);
    }

    private Decoder decoderAt(int index) {
        return decoder.moveTo(array, start(index));
    }

    /** The elements of a list of strings that has no nulls, for one loop at a time. */
    public Iterable<Utf8> strings() {
        return strings;
    }

    /** Compares an element with one of another list of the same type. Nulls come last. */
    public int compareElements(int index, ValueList other, int otherIndex) {
        if (isNull(index) || other.isNull(otherIndex)) {
            return Boolean.compare(isNull(index), other.isNull(otherIndex));
        }
        return EightBytes.compare(
                array,
                start(index),
                end(index) - start(index),
                other.array,
                other.start(otherIndex),
                other.end(otherIndex) - other.start(otherIndex));
    }

    @Override
    public int compareTo(ValueList other) {
        for (int index = 0; index < Math.min(size, other.size); index++) {
            int order = compareElements(index, other, index);
            if (order != 0) {
                return order;
            }
        }
        return size - other.size;
    }

    @SuppressWarnings("IterableAndIterator") // One reused object, so that a loop for each row allocates nothing.
    private final class Strings implements Iterable<Utf8>, Iterator<Utf8> {
        private final Utf8 current = new Utf8();
        private int next;

        @Override
        public Iterator<Utf8> iterator() {
            next = 0;
            return this;
        }

        @Override
        public boolean hasNext() {
            return next < size;
        }

        @Override
        public Utf8 next() {
            return getString(next++, current);
        }
    }
}
