package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.value.EightBytes;
import java.util.Arrays;
import java.util.Objects;

/** Decodes Parquet's mix of repeated and bit-packed runs, which holds levels and dictionary indexes. */
final class PackedRuns {
    private byte[] array = new byte[0];
    private int position;
    private int end;
    private int width;
    private long leftInRun;
    private boolean isPacked;
    private int repeated;
    private long bitPosition;

    /** Takes a range of a padded array, and the bits of each number. */
    void moveTo(byte[] source, int start, int limit, int bits) {
        array = source;
        position = start;
        end = limit;
        width = Objects.checkIndex(bits, Integer.SIZE + 1);
        leftInRun = 0;
    }

    void read(int[] target, int count) {
        for (int done = 0; done < count; ) {
            while (leftInRun == 0) {
                startRun();
            }
            int stop = done + (int) Math.min(leftInRun, count - done);
            if (isPacked) {
                unpack(target, done, stop);
            } else {
                Arrays.fill(target, done, stop, repeated);
            }
            leftInRun -= stop - done;
            done = stop;
        }
    }

    private void unpack(int[] target, int from, int to) {
        byte[] source = array;
        int bits = width;
        long mask = (1L << bits) - 1;
        long bit = bitPosition;
        for (int index = from; index < to; index++, bit += bits) {
            target[index] = (int) ((EightBytes.get(source, (int) (bit >>> 3)) >>> (bit & 7)) & mask);
        }
        Objects.checkIndex(bit, (long) end * Byte.SIZE + 1);
        bitPosition = bit;
    }

    private void startRun() {
        long header = 0;
        for (int shift = 0, next = -1; next < 0; shift += 7) {
            next = array[Objects.checkIndex(position++, end)];
            header |= (next & 0x7FL) << shift;
        }
        long length = Objects.checkIndex(header >>> 1, 1L << Integer.SIZE);
        isPacked = (header & 1) != 0;
        if (isPacked) {
            leftInRun = length * Byte.SIZE;
            bitPosition = (long) position * Byte.SIZE;
            position = (int) Math.min(end, position + length * width);
        } else {
            leftInRun = length;
            repeated = (int) (EightBytes.get(array, position) & ((1L << width) - 1));
            position += (width + 7) / Byte.SIZE;
        }
    }
}
