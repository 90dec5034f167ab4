package dev.mapwright.runtime.input.stored;

import dev.mapwright.runtime.value.Utf8;
import java.util.ArrayList;
import java.util.List;

/** A reused holder of one value as its file stores it. Its {@link StoredType} says which part holds it. */
public final class StoredValue {
    private final Utf8 view = new Utf8();
    private final List<StoredValue> elements = new ArrayList<>(0);
    private boolean isNull = true;
    private long number;

    public void setNull() {
        isNull = true;
    }

    public void setNumber(long value) {
        isNull = false;
        number = value;
    }

    public void setDouble(double value) {
        setNumber(Double.doubleToRawLongBits(value));
    }

    /** The array must have {@link Bytes#PADDING} after the range. */
    public void setBytes(byte[] array, int start, int end) {
        isNull = false;
        view.set(array, start, end);
    }

    public void setEmptyList() {
        setNumber(0);
    }

    /** Lengthens the list, and returns the holder of its new last element. */
    public StoredValue addElement() {
        if (number == elements.size()) {
            elements.add(new StoredValue());
        }
        return elements.get((int) number++);
    }

    public StoredValue lastElement() {
        return element((int) number - 1);
    }

    StoredValue element(int index) {
        return elements.get(index);
    }

    boolean isNull() {
        return isNull;
    }

    /** The number, or a list's size. */
    long number() {
        return number;
    }

    /** The bytes, which are a string only once {@link Conversion} has checked them. */
    Utf8 view() {
        return view;
    }
}
