package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.util.Arrays;

/**
 * Keys that wait to be added to a {@link KeyTable} together. A few overlap their waits for memory. Very many are sorted
 * into parts as they come, each of which needs only so much of the table as fits in the processor's cache.
 */
public final class KeyBatch {
    public static final int FEW = 128;
    public static final int NO_PART = -1;

    private static final int LONG_BYTES_PER_KEY = 512;

    /** Each key's {@link KeyWords}. The tag also holds a short key's length, or where a long one's bytes start. */
    final long[] words;

    private final int partCapacity;
    private final int[] ends;
    private final ByteBuilder[] longKeys;
    private final byte[] shortKey = new byte[2 * Long.BYTES + Bytes.PADDING];
    private final Bytes view = new Bytes();
    private int fullPart = NO_PART;

    public KeyBatch() {
        this(1, FEW);
    }

    public KeyBatch(int parts, int partCapacity) {
        this.partCapacity = partCapacity;
        words = new long[2 * parts * partCapacity];
        ends = new int[parts];
        longKeys = new ByteBuilder[parts];
        Arrays.setAll(ends, this::start);
        Arrays.setAll(longKeys, part -> new ByteBuilder());
    }

    public int parts() {
        return ends.length;
    }

    /** Every index is below this. */
    public int capacity() {
        return parts() * partCapacity;
    }

    /** The index of a part's first key. */
    public int start(int part) {
        return part * partCapacity;
    }

    public int size(int part) {
        return ends[part] - start(part);
    }

    public long heldBytes() {
        long bytes = (long) words.length * Long.BYTES;
        for (ByteBuilder keys : longKeys) {
            bytes += keys.array().length;
        }
        return bytes;
    }

    /** The part that must be cleared before another key is added, or {@link #NO_PART}. */
    public int fullPart() {
        return fullPart;
    }

    /** Returns the key's index in the batch. */
    public int add(Bytes key) {
        long head = KeyWords.head(key);
        long tag = KeyWords.tag(key);
        int part = KeyWords.place(head, tag, parts());
        int index = ends[part]++;
        words[2 * index] = head;
        words[2 * index + 1] = tag | (KeyWords.isLong(tag) ? keep(key, part) : key.length());
        if (size(part) == partCapacity) {
            fullPart = part;
        }
        return index;
    }

    private int keep(Bytes longKey, int part) {
        int start = longKeys[part].length();
        if (longKeys[part].append(longKey).length() / LONG_BYTES_PER_KEY > partCapacity) {
            fullPart = part;
        }
        return start;
    }

    /** The same view every time. */
    public Bytes key(int part, int index) {
        long tag = words[2 * index + 1];
        int kept = KeyWords.freeBits(tag);
        if (KeyWords.isLong(tag)) {
            view.set(longKeys[part].array(), kept, kept + (int) (tag >>> 32));
        } else {
            EightBytes.put(shortKey, 0, words[2 * index]);
            EightBytes.put(shortKey, Long.BYTES, tag >>> 32);
            view.set(shortKey, 0, kept);
        }
        return view;
    }

    public void clear(int part) {
        ends[part] = start(part);
        longKeys[part].clear();
        if (fullPart == part) {
            fullPart = NO_PART;
        }
    }
}
