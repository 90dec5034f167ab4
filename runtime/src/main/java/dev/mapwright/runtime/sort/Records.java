package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;

/** The layout of a record in a block: the key's length and the value's as varints, then the key, then the value. */
public final class Records {
    /** Large enough to spread Hadoop's cost for a record over many rows, small enough to hold one of each run. */
    public static final int BLOCK_SIZE = 32 * 1024;

    private static final int MAX_HEADER = 10;

    private Records() {}

    /** Starts a record. The caller appends the key and the value. */
    public static ByteBuilder putHeader(ByteBuilder out, int keyLength, int valueLength) {
        byte[] array = out.reserve(MAX_HEADER);
        out.setLength(putLength(array, putLength(array, out.length(), keyLength), valueLength));
        return out;
    }

    private static int putLength(byte[] array, int start, int length) {
        int position = start;
        int rest = length;
        while (rest >= 0x80) {
            array[position++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        array[position] = (byte) rest;
        return position + 1;
    }

    /** Appends a record that is all key. */
    public static void put(ByteBuilder out, Bytes key) {
        putHeader(out, key.length(), 0).append(key);
    }
}
