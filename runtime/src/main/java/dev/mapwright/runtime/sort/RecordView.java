package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.EightBytes;

/** A movable view of one record in an array. */
public class RecordView {
    byte[] array = new byte[0];
    int start;
    int keyStart;
    int keyEnd;
    int end;

    @SuppressWarnings("ReferenceEquality")
    public final void moveTo(byte[] block, int position) {
        if (array != block) {
            array = block;
        }
        start = position;
        int keyLength = block[position];
        int valueLength = block[position + 1];
        keyStart = position + 2;
        if ((keyLength | valueLength) < 0) {
            keyStart = position;
            keyLength = readLength();
            valueLength = readLength();
        }
        keyEnd = keyStart + keyLength;
        end = keyEnd + valueLength;
    }

    private int readLength() {
        int length = 0;
        for (int shift = 0; ; shift += 7) {
            int part = array[keyStart++];
            length |= (part & 0x7F) << shift;
            if (part >= 0) {
                return length;
            }
        }
    }

    /** Eight bytes of the key from a depth, padded with zeros, as a number that orders as they do. */
    final long keyWord(int depth) {
        int left = keyEnd - keyStart - depth;
        if (left <= 0) {
            return Long.MIN_VALUE;
        }
        return Long.reverseBytes(EightBytes.first(EightBytes.get(array, keyStart + depth), left)) ^ Long.MIN_VALUE;
    }

    public final boolean keyStartsWith(ByteBuilder prefix) {
        return keyLength() >= prefix.length() && EightBytes.equal(array, keyStart, prefix.array(), 0, prefix.length());
    }

    /** Appends the whole record to a block. */
    public final void copyTo(ByteBuilder block) {
        block.append(array, start, end);
    }

    public final byte[] array() {
        return array;
    }

    public final int keyStart() {
        return keyStart;
    }

    /** Where the key ends and the value starts. */
    public final int keyEnd() {
        return keyEnd;
    }

    public final int keyLength() {
        return keyEnd - keyStart;
    }

    public final int end() {
        return end;
    }
}
