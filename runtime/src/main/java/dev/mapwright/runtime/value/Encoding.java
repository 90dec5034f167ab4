package dev.mapwright.runtime.value;

import java.math.BigInteger;

/**
 * The one binary form of values. Encoded values order as their bytes do, nulls last, and none is a prefix of another,
 * so a row's fields can simply follow one another. {@link Decoder} reads them back.
 *
 * <ul>
 *   <li>Null is the byte 0xFF, which starts no other value.
 *   <li>A string is its bytes, each plus one (UTF-8 never uses 0xF5 or above), then 0.
 *   <li>A whole number, boolean, date, timestamp or unscaled decimal is a byte for its sign and length, then its bytes.
 *   <li>A double is 1, then its bits, flipped so that they order.
 *   <li>Bytes are 1, the bytes with 0 written as 0 0xFF, then 0 0.
 *   <li>A list is each element as bytes, or 2 for a null one, then 0.
 * </ul>
 */
public final class Encoding {
    static final int NULL = 0xFF;
    static final int END = 0;
    static final int PRESENT = 1;
    static final int NULL_ELEMENT = 2;
    static final int ZERO_LENGTH = 0x80;

    private Encoding() {}

    public static void putNull(ByteBuilder out) {
        out.append(NULL);
    }

    public static void putString(ByteBuilder out, Utf8 value) {
        int length = value.length();
        byte[] source = value.array();
        int start = value.start();
        byte[] target = out.reserve(length + 1);
        int position = out.length();
        int done = 0;
        for (; done <= length - Long.BYTES; done += Long.BYTES) {
            EightBytes.put(target, position + done, EightBytes.get(source, start + done) + EightBytes.ONES);
        }
        // The mask also writes the final 0.
        long last = EightBytes.get(source, start + done) + EightBytes.ONES;
        EightBytes.put(target, position + done, last & ~(-1L << ((length - done) << 3)));
        out.setLength(position + length + 1);
    }

    public static void putLong(ByteBuilder out, long value) {
        long sign = value >> 63;
        int length = (Long.SIZE + 7 - Long.numberOfLeadingZeros(value ^ sign)) >>> 3;
        byte[] target = out.reserve(1 + Long.BYTES);
        int position = out.length();
        target[position] = (byte) ((ZERO_LENGTH + length) ^ sign);
        EightBytes.putBigEndian(target, position + 1, value << -(length << 3));
        out.setLength(position + 1 + length);
    }

    public static void putDouble(ByteBuilder out, double value) {
        long bits = Double.doubleToRawLongBits(value);
        byte[] target = out.reserve(1 + Long.BYTES);
        int position = out.length();
        target[position] = PRESENT;
        EightBytes.putBigEndian(target, position + 1, bits ^ ((bits >> 63) | Long.MIN_VALUE));
        out.setLength(position + 1 + Long.BYTES);
    }

    /** Only decimals of one scale order together, as those of one field do. */
    public static void putDecimal(ByteBuilder out, Decimal value) {
        if (value.isWide()) {
            putWide(out, value.unscaledWide());
        } else {
            putLong(out, value.unscaled());
        }
    }

    /** Writes a whole number of any size, exactly as {@link #putLong} does where that can hold it. */
    public static void putWide(ByteBuilder out, BigInteger value) {
        int length = (value.bitLength() + 7) >>> 3;
        byte[] digits = value.toByteArray();
        out.append(value.signum() < 0 ? ~(ZERO_LENGTH + length) : ZERO_LENGTH + length);
        out.appendUnpadded(digits, digits.length - length, digits.length);
    }

    public static void putBytes(ByteBuilder out, Bytes value) {
        out.append(PRESENT);
        int position = value.start();
        while (position < value.end()) {
            int zero = EightBytes.indexOf(value.array(), position, value.end(), 0);
            out.append(value.array(), position, zero);
            if (zero < value.end()) {
                out.append(0).append(0xFF);
            }
            position = zero + 1;
        }
        out.append(0).append(END);
    }

    public static void putList(ByteBuilder out, ValueList list) {
        for (int index = 0; index < list.size(); index++) {
            if (list.isNull(index)) {
                out.append(NULL_ELEMENT);
            } else {
                putBytes(out, list.element(index));
            }
        }
        out.append(END);
    }

    /** Reverses the order of the value that ends the builder and is not null, or undoes that. Nulls stay last. */
    public static void reverse(ByteBuilder out, int start) {
        byte[] array = out.array();
        int first = array[start];
        for (int position = start; position < out.length(); position += Long.BYTES) {
            EightBytes.put(array, position, ~EightBytes.get(array, position));
        }
        array[start] = (byte) (NULL - 1 - first);
    }
}
