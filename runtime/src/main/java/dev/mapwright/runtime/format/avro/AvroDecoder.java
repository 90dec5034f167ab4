package dev.mapwright.runtime.format.avro;

import dev.mapwright.runtime.input.stored.StoredValue;
import java.util.Objects;

/** Reads Avro's primitives from a range of a padded array. Damage shows as an IndexOutOfBoundsException. */
final class AvroDecoder {
    private byte[] array = new byte[0];
    private int position;
    private int end;

    void moveTo(byte[] source, int start, int limit) {
        array = source;
        position = start;
        end = limit;
    }

    /** Negative once a number has been read from beyond the range. */
    int remaining() {
        return end - position;
    }

    byte[] array() {
        return array;
    }

    /** Moves past so many bytes, and returns where they start. */
    int take(long count) {
        if (count < 0 || count > end - position) {
            throw new IndexOutOfBoundsException();
        }
        int start = position;
        position += (int) count;
        return start;
    }

    void takeBytes(long count, StoredValue value) {
        int start = take(count);
        value.setBytes(array, start, position);
    }

    long readLong() {
        long zigzag = array[position++];
        if (zigzag < 0) {
            zigzag &= 0x7F;
            for (int shift = 7, next = -1; next < 0; shift += 7) {
                next = array[position++];
                zigzag |= (next & 0x7FL) << shift;
            }
        }
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** The number of items in the next run of an array or map; 0 ends it. */
    long readCount() {
        long count = readLong();
        if (count < 0) {
            readLong(); // The run's size in bytes.
        }
        return Objects.checkIndex(Math.abs(count), Integer.MAX_VALUE);
    }
}
