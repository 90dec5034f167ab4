package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.ValueList;

/** A list in ascending order. It merge-sorts indexes, since the library sorts only boxed ones by a comparator. */
public final class ListSort {
    private final ValueList sorted = new ValueList();
    private int[] order = new int[0];
    private int[] spare = new int[0];

    @SpecFunction(
            value = "list_sort(xs list<T>) -> list<T>",
            description = "The elements in ascending order, with nulls last.",
            example = "list_sort([3, 1, 2]) => [1,2,3]")
    public ValueList of(ValueList list) {
        int size = list.size();
        if (order.length < size) {
            order = new int[Math.max(size, 2 * order.length)];
            spare = new int[order.length];
        }
        for (int index = 0; index < size; index++) {
            order[index] = index;
        }
        for (int run = 1; run < size; run *= 2) {
            for (int start = 0; start < size; start += 2 * run) {
                merge(list, start, Math.min(start + run, size), Math.min(start + 2 * run, size));
            }
            int[] merged = spare;
            spare = order;
            order = merged;
        }
        sorted.clearAsViewOf(list.array(), list.elementType());
        for (int index = 0; index < size; index++) {
            sorted.addRange(list.start(order[index]), list.end(order[index]));
        }
        return sorted;
    }

    private void merge(ValueList list, int start, int middle, int end) {
        int left = start;
        int right = middle;
        for (int target = start; target < end; target++) {
            boolean takesLeft =
                    right == end || (left < middle && list.compareElements(order[left], list, order[right]) <= 0);
            spare[target] = order[takesLeft ? left++ : right++];
        }
    }
}
