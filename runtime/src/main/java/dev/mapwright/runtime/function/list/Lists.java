package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.ValueList;

/** The list functions that need no buffer. */
public final class Lists {
    private Lists() {}

    @SpecFunction(
            value = "size(xs list<T>) -> long",
            description = "The number of elements, nulls too.",
            example = "size([4, 5, 6]) => 3")
    public static long size(ValueList list) {
        return list.size();
    }

    @SpecFunction(
            value = "list_contains(xs list<T>, x T) -> bool",
            description = "Whether the value is an element of the list.",
            example = "list_contains(['a', 'b'], 'b') => true")
    public static boolean contains(ValueList list, ValueList value) {
        for (int index = 0; index < list.size(); index++) {
            if (list.compareElements(index, value, 0) == 0) {
                return true;
            }
        }
        return false;
    }
}
