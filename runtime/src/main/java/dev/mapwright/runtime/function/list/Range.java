package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.ValueList;

/** A list of consecutive numbers. */
public final class Range {
    private final ValueList numbers = new ValueList();

    @SpecFunction(
            value = "range(from long, to long) -> list<long>",
            description = "The whole numbers from one to another, both included; empty when `to` is less.",
            example = "range(1, 3) => [1,2,3]",
            canFail = true)
    public ValueList of(long from, long to) {
        numbers.clear(FieldType.LONG);
        if (from > to) {
            return numbers;
        }
        if (Long.compareUnsigned(to - from, ValueList.MAX_SIZE) >= 0) {
            throw new BadRecordException(
                    "range(" + from + ", " + to + ") would have more than " + ValueList.MAX_SIZE + " elements");
        }
        for (long step = 0; step <= to - from; step++) {
            numbers.addLong(from + step);
        }
        return numbers;
    }
}
