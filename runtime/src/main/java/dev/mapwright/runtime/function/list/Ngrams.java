package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.ValueList;

/** The runs of neighbours in a list. The list is joined once, and the runs are overlapping views of that text. */
public final class Ngrams {
    private final ByteBuilder joined = new ByteBuilder();
    /** Only the bounds of each element in the joined text are used. */
    private final ValueList elements = new ValueList();

    private final ValueList ngrams = new ValueList();

    @SpecFunction(
            value = "ngrams(xs list<T>, n long) -> list<string>",
            description = "Every run of `n` neighbours, joined by a space. Nulls are left out first.",
            example = "ngrams(['a', 'b', 'c'], 2) => [\"a b\",\"b c\"]",
            canFail = true)
    public ValueList of(ValueList list, long count) {
        if (count < 1) {
            throw new BadRecordException("ngrams needs an n of at least 1, not " + count);
        }
        elements.clearAsViewOf(joined.clear().array(), FieldType.STRING);
        for (int index = 0; index < list.size(); index++) {
            if (!list.isNull(index)) {
                int start = joined.length();
                Printer.printElement(joined, list, index);
                StringResult.checkLength(joined.length());
                elements.addRange(start, joined.length());
                joined.append(' ');
            }
        }
        ngrams.clearAsViewOf(joined.array(), FieldType.STRING);
        for (int first = 0; first <= elements.size() - count; first++) {
            ngrams.addRange(elements.start(first), elements.end(first + (int) count - 1));
        }
        return ngrams;
    }
}
