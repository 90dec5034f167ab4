package dev.mapwright.runtime.sort;

import static dev.mapwright.runtime.sort.KeyWords.FREE_BITS;
import static dev.mapwright.runtime.sort.KeyWords.LONG_KEY;

import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.util.Arrays;

/**
 * Numbers distinct keys from 0 in the order of their arrival. A short key lies whole in its slot, so finding it touches
 * one cache line. Any number of threads may call {@link #find} while none adds.
 */
public final class KeyTable {
    public static final int ABSENT = -1;

    private static final int FIRST_SLOTS = 256;

    private final ByteBuilder keys = new ByteBuilder();
    /** Each slot is a key's {@link KeyWords}, with its number plus one in the tag. The tag of an empty slot is 0. */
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
        return add(key, KeyWords.head(key), KeyWords.tag(key));
    }

    /** Adds the keys of a batch's part in order, and gives each one's number. */
    public void addAll(KeyBatch batch, int part, int[] numbers) {
        int inOtherParts = batch.parts() == 1 ? 0 : size - countKeys(part, batch.parts());
        for (int from = 0; from < batch.size(part); from += KeyBatch.FEW) {
            // One part fills its share of the slots long before the others have their keys.
            while (isCrowded((long) (size - inOtherParts + KeyBatch.FEW) * batch.parts())) {
                grow();
            }
            int to = Math.min(from + KeyBatch.FEW, batch.size(part));
            fetch(batch.words, batch.start(part), from, to, numbers);
            addFetched(batch, part, from, to, numbers);
        }
    }

    /** Counts the keys in a part's share of the slots, which also brings them into the cache at the speed of a scan. */
    private int countKeys(int part, int parts) {
        long[] table = slots;
        int share = table.length / parts;
        int count = 0;
        for (int slot = part * share; slot < (part + 1) * share; slot += 2) {
            count += -KeyWords.freeBits(table[slot + 1]) >>> 31;
        }
        return count;
    }

    /** Brings into the cache each key's slot, and for a long key, the bytes that it will probably be compared with. */
    private void fetch(long[] words, int start, int from, int to, int[] homes) {
        long[] table = slots;
        long anyTag = 0;
        for (int index = from; index < to; index++) {
            long tag = words[2 * (start + index) + 1] & ~FREE_BITS;
            homes[index] = home(words[2 * (start + index)], tag);
            anyTag |= tag;
        }
        // The less a loop does besides reading, the more of its reads are under way at once.
        long sum = 0;
        for (int index = from; index < to; index++) {
            sum += table[homes[index] + 1];
        }
        if (KeyWords.isLong(anyTag)) {
            byte[] array = keys.array();
            for (int index = from; index < to; index++) {
                long entry = table[homes[index] + 1];
                sum += KeyWords.isLong(entry) ? array[bounds[KeyWords.freeBits(entry) - 1]] : 0;
            }
        }
        fetched = sum;
    }

    /** Turns the keys' home slots into their numbers. */
    private void addFetched(KeyBatch batch, int part, int from, int to, int[] numbers) {
        int start = batch.start(part);
        for (int index = from; index < to; index++) {
            long head = batch.words[2 * (start + index)];
            long tag = batch.words[2 * (start + index) + 1] & ~FREE_BITS;
            int number = shortKeyAt(numbers[index], head, tag);
            numbers[index] = number != ABSENT ? number : add(batch.key(part, start + index), head, tag);
        }
    }

    /** The number of a short key if it is in this slot, and else {@link #ABSENT}. */
    private int shortKeyAt(int slot, long head, long tag) {
        long entry = slots[slot + 1];
        return ((slots[slot] ^ head) | ((entry & ~FREE_BITS) ^ tag) | (tag & LONG_KEY)) == 0
                ? KeyWords.freeBits(entry) - 1
                : ABSENT;
    }

    private int add(Bytes key, long head, long tag) {
        int slot = slotOf(key, head, tag);
        long entry = slots[slot + 1];
        return entry != 0 ? KeyWords.freeBits(entry) - 1 : insert(key, slot, head, tag);
    }

    /** The key's number, or {@link #ABSENT}. */
    public int find(Bytes key) {
        return KeyWords.freeBits(slots[slotOf(key, KeyWords.head(key), KeyWords.tag(key)) + 1]) - 1;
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

    private int home(long head, long tag) {
        return KeyWords.place(head, tag, slots.length) & -2;
    }

    /** The slot that holds the key, or the empty one where it belongs. */
    private int slotOf(Bytes key, long head, long tag) {
        long[] table = slots;
        int slot = home(head, tag);
        while (true) {
            long entry = table[slot + 1];
            boolean alike = ((table[slot] ^ head) | ((entry & ~FREE_BITS) ^ tag)) == 0;
            if (entry == 0 || (alike && (!KeyWords.isLong(tag) || isKey(KeyWords.freeBits(entry) - 1, key)))) {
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
        if (isCrowded(size)) {
            grow();
        }
        return number;
    }

    private boolean isCrowded(long keyCount) {
        return keyCount > slots.length / 4;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = home(old[from], old[from + 1] & ~FREE_BITS);
                while (slots[slot + 1] != 0) {
                    slot = (slot + 2) & (slots.length - 2);
                }
                slots[slot] = old[from];
                slots[slot + 1] = old[from + 1];
            }
        }
    }
}
