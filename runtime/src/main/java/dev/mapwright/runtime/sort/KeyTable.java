package dev.mapwright.runtime.sort;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.util.Arrays;

/**
 * Numbers distinct keys from 0 in the order of their arrival. A key of up to twelve bytes lies whole in its slot, so
 * finding it touches one cache line. Any number of threads may call {@link #find} while none adds.
 */
public final class KeyTable {
    public static final int ABSENT = -1;

    private static final int INLINE_LENGTH = 12;
    private static final long NUMBER_BITS = 0x7FFFFFFFL;
    private static final long LONG_KEY = 1L << 31;
    private static final int FIRST_SLOTS = 256;

    private final ByteBuilder keys = new ByteBuilder();
    /**
     * Two words a slot. For a short key: its first eight bytes; then its next four above its number plus one. For a
     * long key its hash and length stand in for those bytes. The second word of an empty slot is 0.
     */
    private long[] slots = new long[2 * FIRST_SLOTS];
    /** Key {@code n} lies between bounds {@code n} and {@code n + 1}. */
    private int[] bounds = new int[FIRST_SLOTS];

    private int size;
    /** What {@link #fetch} read, kept so that the compiler cannot leave its reads out. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    public int size() {
        return size;
    }

    public long heldBytes() {
        return (long) slots.length * Long.BYTES + (long) bounds.length * Integer.BYTES + keys.length();
    }

    /** The key's number, which is the old {@link #size} if it is new. */
    public int add(Bytes key) {
        return add(key, head(key), tag(key));
    }

    /** Adds a batch's keys in order, and gives each one's number. */
    public void addAll(KeyBatch batch, int[] numbers) {
        fetch(batch, numbers);
        for (int index = 0; index < batch.size(); index++) {
            long head = batch.heads[index];
            long tag = batch.tags[index];
            int number = shortKeyAt(home(head, tag), head, tag);
            numbers[index] = number != ABSENT ? number : add(batch.key(index), head, tag);
        }
    }

    /** The number of a short key if it is in this slot, and else {@link #ABSENT}. */
    private int shortKeyAt(int slot, long head, long tag) {
        long entry = slots[slot + 1];
        return ((slots[slot] ^ head) | ((entry & ~NUMBER_BITS) ^ tag) | (tag & LONG_KEY)) == 0
                ? (int) (entry & NUMBER_BITS) - 1
                : ABSENT;
    }

    /** Brings into the cache each key's slot, and for a long key, the bytes that it will probably be compared with. */
    private void fetch(KeyBatch batch, int[] found) {
        long[] table = slots;
        int size = batch.size();
        long anyTag = 0;
        for (int index = 0; index < size; index++) {
            Bytes key = batch.key(index);
            long head = head(key);
            long tag = tag(key);
            batch.heads[index] = head;
            batch.tags[index] = tag;
            found[index] = home(head, tag) + 1;
            anyTag |= tag;
        }
        // The less a loop does besides reading, the more of its reads are under way at once.
        for (int index = 0; index < size; index++) {
            found[index] = (int) table[found[index]];
        }
        if ((anyTag & LONG_KEY) != 0) {
            for (int index = 0; index < batch.size(); index++) {
                found[index] = bounds[Math.max(0, (int) (found[index] & NUMBER_BITS) - 1)];
            }
            byte[] array = keys.array();
            for (int index = 0; index < batch.size(); index++) {
                anyTag += array[found[index]];
            }
        }
        fetched = anyTag;
    }

    private int add(Bytes key, long head, long tag) {
        int slot = slotOf(key, head, tag);
        long entry = slots[slot + 1];
        return entry != 0 ? (int) (entry & NUMBER_BITS) - 1 : insert(key, slot, head, tag);
    }

    /** The key's number, or {@link #ABSENT}. */
    public int find(Bytes key) {
        return (int) (slots[slotOf(key, head(key), tag(key)) + 1] & NUMBER_BITS) - 1;
    }

    public void key(int number, Bytes into) {
        into.set(keys.array(), bounds[number], bounds[number + 1]);
    }

    public void clear() {
        slots = new long[2 * FIRST_SLOTS];
        bounds = new int[FIRST_SLOTS];
        keys.clear();
        size = 0;
    }

    private static long head(Bytes key) {
        return key.length() > INLINE_LENGTH
                ? EightBytes.hash(key.array(), key.start(), key.length())
                : EightBytes.get(key.array(), key.start()) & EightBytes.firstMask(key.length());
    }

    private static long tag(Bytes key) {
        int length = key.length();
        return length > INLINE_LENGTH
                ? ((long) length << 32) | LONG_KEY
                : (EightBytes.get(key.array(), key.start() + Long.BYTES) & EightBytes.secondMask(length)) << 32;
    }

    private int home(long head, long tag) {
        return (int) (EightBytes.mix(head + tag * 0x2545F491L) >>> 24) & (slots.length - 2);
    }

    /** The slot that holds the key, or the empty one where it belongs. */
    private int slotOf(Bytes key, long head, long tag) {
        long[] table = slots;
        int slot = home(head, tag);
        while (true) {
            long entry = table[slot + 1];
            boolean alike = ((table[slot] ^ head) | ((entry & ~NUMBER_BITS) ^ tag)) == 0;
            if (entry == 0 || (alike && ((tag & LONG_KEY) == 0 || isKey((int) (entry & NUMBER_BITS) - 1, key)))) {
                return slot;
            }
            slot = (slot + 2) & (table.length - 2);
        }
    }

    private boolean isKey(int number, Bytes key) {
        return EightBytes.equal(keys.array(), bounds[number], key.array(), key.start(), key.length());
    }

    private int insert(Bytes key, int slot, long head, long tag) {
        int number = size++;
        slots[slot] = head;
        slots[slot + 1] = tag | size;
        if (size == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * size);
        }
        bounds[size] = keys.append(key).length();
        if (size > slots.length / 4) {
            grow();
        }
        return number;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = home(old[from], old[from + 1] & ~NUMBER_BITS);
                while (slots[slot + 1] != 0) {
                    slot = (slot + 2) & (slots.length - 2);
                }
                slots[slot] = old[from];
                slots[slot + 1] = old[from + 1];
            }
        }
    }
}
