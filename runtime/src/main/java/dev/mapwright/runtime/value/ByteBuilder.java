package dev.mapwright.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing array of bytes. Growing leaves the old array intact, so views of earlier content stay valid. */
public final class ByteBuilder {
    public static final int MAX_LENGTH = 1 << 30;

    private byte[] array = new byte[64];
    private int length;

    public byte[] array() {
        return array;
    }

    public int length() {
        return length;
    }

    /** Cuts the content short, or takes in bytes that were written into {@link #reserve reserved} room. */
    public void setLength(int length) {
        this.length = length;
    }

    public ByteBuilder clear() {
        length = 0;
        return this;
    }

    /** Makes room for more bytes, and the padding after them, and returns the array to write them in. */
    public byte[] reserve(int count) {
        if (count > array.length - Bytes.PADDING - length) {
            grow((long) length + count);
        }
        return array;
    }

    private void grow(long needed) {
        if (needed > MAX_LENGTH) {
            throw new BadRecordException("a value or row would be larger than 1 GB");
        }
        growTo(Math.max(needed, 2L * length));
    }

    /** Makes room for so many bytes in all, and no more. */
    public void growTo(long capacity) {
        if (capacity > array.length - Bytes.PADDING) {
            array = Arrays.copyOf(array, (int) Math.min(capacity, MAX_LENGTH) + Bytes.PADDING);
        }
    }

    public ByteBuilder append(int oneByte) {
        reserve(1)[length++] = (byte) oneByte;
        return this;
    }

    public ByteBuilder append(Bytes bytes) {
        return append(bytes.array(), bytes.start(), bytes.end());
    }

    /** Appends a range of an array that has {@link Bytes#PADDING} after it. */
    public ByteBuilder append(byte[] source, int start, int end) {
        EightBytes.copy(source, start, reserve(end - start), length, end - start);
        length += end - start;
        return this;
    }

    /** Appends a range of any array, such as one that a library returned. */
    public ByteBuilder appendUnpadded(byte[] source, int start, int end) {
        System.arraycopy(source, start, reserve(end - start), length, end - start);
        length += end - start;
        return this;
    }

    public ByteBuilder append(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        return appendUnpadded(encoded, 0, encoded.length);
    }

    /** Points a view at the content, and returns it. */
    public <T extends Bytes> T view(T view) {
        view.set(array, 0, length);
        return view;
    }

    @Override
    public String toString() {
        return new String(array, 0, length, UTF_8);
    }
}
