package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.ValueList;

/** A list backwards. */
public final class ListReverse {
    private final ValueList reversed = new ValueList();

    @SpecFunction(
            value = "list_reverse(xs list<T>) -> list<T>",
            description = "The elements in reverse order.",
            example = "list_reverse([1, 2, 3]) => [3,2,1]")
    public ValueList of(ValueList list) {
        reversed.clearAsViewOf(list.array(), list.elementType());
        for (int index = list.size() - 1; index >= 0; index--) {
            reversed.addRange(list.start(index), list.end(index));
        }
        return reversed;
    }
}
