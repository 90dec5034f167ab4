package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.ValueList;

/** A part of a list. */
public final class Slice {
    private final ValueList slice = new ValueList();

    @SpecFunction(
            value = "slice(xs list<T>, from position, to position) -> list<T>",
            description =
                    "The elements from one position to another, both included. Negative positions count from the end.",
            example = "slice([4, 5, 6], 2, -1) => [5,6]")
    public ValueList of(ValueList list, long from, long to) {
        long first = from < 0 ? list.size() + from : from - 1;
        long end = to < 0 ? list.size() + to + 1 : Math.min(to, list.size());
        slice.clearAsViewOf(list.array(), list.elementType());
        for (long index = Math.max(first, 0); index < end; index++) {
            slice.addRange(list.start((int) index), list.end((int) index));
        }
        return slice;
    }
}
