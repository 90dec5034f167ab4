package dev.mapwright.runtime.value;

import java.math.BigInteger;
import java.util.Arrays;

/** Reads values in their {@link Encoding}, one after another. */
public final class Decoder {
    private byte[] array = new byte[Bytes.PADDING];
    private int position;

    @SuppressWarnings("ReferenceEquality")
    public Decoder moveTo(byte[] array, int position) {
        if (this.array != array) {
            this.array = array;
        }
        this.position = position;
        return this;
    }

    public int position() {
        return position;
    }

    /** Passes over the next value if it is null. The other methods need a value that is not. */
    public boolean takeNull() {
        if (array[position] != (byte) Encoding.NULL) {
            return false;
        }
        position++;
        return true;
    }

    public long getLong() {
        int header = array[position];
        long sign = ~header >> 31;
        int length = lengthOf(header);
        long digits = EightBytes.getBigEndian(array, position + 1) ^ sign;
        position += 1 + length;
        return (length == 0 ? 0 : digits >>> -(length << 3)) ^ sign;
    }

    private static int lengthOf(int header) {
        return (header ^ (~header >> 31)) & 0x7F;
    }

    public double getDouble() {
        long flipped = EightBytes.getBigEndian(array, position + 1);
        position += 1 + Long.BYTES;
        return Double.longBitsToDouble(flipped ^ ((~flipped >> 63) | Long.MIN_VALUE));
    }

    public Decimal getDecimal(int scale, Decimal into) {
        return lengthOf(array[position]) < Long.BYTES ? into.set(getLong(), scale) : into.set(getWide(), scale);
    }

    public BigInteger getWide() {
        int header = array[position];
        byte[] digits = Arrays.copyOfRange(array, position, position + 1 + lengthOf(header));
        digits[0] = (byte) (~header >> 31);
        position += digits.length;
        return new BigInteger(digits);
    }

    /** Appends a string's UTF-8 to a builder. */
    public void getString(ByteBuilder out) {
        byte[] source = array;
        int start = position;
        int length = nextZero() - start;
        byte[] target = out.reserve(length);
        int base = out.length();
        // A borrow from the final 0 spoils only the bytes after it.
        for (int done = 0; done < length; done += Long.BYTES) {
            EightBytes.put(target, base + done, EightBytes.get(source, start + done) - EightBytes.ONES);
        }
        out.setLength(base + length);
        position = start + length + 1;
    }

    /** Appends a value of type bytes to a builder. */
    public void getBytes(ByteBuilder out) {
        position++;
        while (true) {
            int zero = nextZero();
            out.append(array, position, zero);
            position = zero + 2;
            if (array[zero + 1] == Encoding.END) {
                return;
            }
            out.append(0);
        }
    }

    public ValueList getList(FieldType element, ValueList into) {
        into.clear(element);
        while (array[position] != Encoding.END) {
            if (array[position] == Encoding.NULL_ELEMENT) {
                into.addNull();
                position++;
            } else {
                getBytes(into.startElement());
                into.endElement();
            }
        }
        position++;
        return into;
    }

    /** Passes over one value, null or not. */
    public void skip(FieldType.Kind kind) {
        if (takeNull()) {
            return;
        }
        switch (kind) {
            case STRING -> position = nextZero() + 1;
            case INT, LONG, DECIMAL, BOOL, DATE, TIMESTAMP -> position += 1 + lengthOf(array[position]);
            case DOUBLE -> position += 1 + Long.BYTES;
            case BYTES -> skipBytes();
            case LIST -> skipList();
        }
    }

    private void skipBytes() {
        do {
            position = nextZero() + 2;
        } while (array[position - 1] != Encoding.END);
    }

    private void skipList() {
        while (array[position] != Encoding.END) {
            if (array[position] == Encoding.NULL_ELEMENT) {
                position++;
            } else {
                skipBytes();
            }
        }
        position++;
    }

    private int nextZero() {
        return EightBytes.indexOf(array, position, array.length, 0);
    }
}
