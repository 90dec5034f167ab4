package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.ValueList;
import java.util.Arrays;

/** A list without its repeats. */
public final class ListDistinct {
    private final ValueList distinct = new ValueList();
    /** A hash table of the positions, from 1, of the elements that were kept. */
    private int[] slots = new int[0];

    @SpecFunction(
            value = "list_distinct(xs list<T>) -> list<T>",
            description = "Each value once, in the order first seen, without nulls.",
            example = "list_distinct([2, 1, 2]) => [2,1]")
    public ValueList of(ValueList list) {
        int capacity = 4 * Integer.highestOneBit(list.size() | 1);
        if (slots.length < capacity) {
            slots = new int[capacity];
        }
        Arrays.fill(slots, 0, capacity, 0);
        distinct.clearAsViewOf(list.array(), list.elementType());
        for (int index = 0; index < list.size(); index++) {
            if (!list.isNull(index)) {
                addIfNew(list, index, capacity - 1);
            }
        }
        return distinct;
    }

    private void addIfNew(ValueList list, int index, int mask) {
        int slot = list.element(index).hashCode() & mask;
        for (; slots[slot] != 0; slot = (slot + 1) & mask) {
            if (list.compareElements(index, distinct, slots[slot] - 1) == 0) {
                return;
            }
        }
        distinct.addRange(list.start(index), list.end(index));
        slots[slot] = distinct.size();
    }
}
