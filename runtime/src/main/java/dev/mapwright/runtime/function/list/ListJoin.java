package dev.mapwright.runtime.function.list;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import org.jspecify.annotations.Nullable;

/** A list's elements as one string. */
public final class ListJoin {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "list_join(xs list<T>, separator string) -> string?",
            description =
                    "The elements as text, with the separator between them. Nulls are left out, and a list of only nulls gives null.",
            example = "list_join([1, 2, 3], '-') => 1-2-3",
            canFail = true)
    public @Nullable Utf8 of(ValueList list, Utf8 separator) {
        ByteBuilder out = result.begin();
        boolean hasValue = false;
        for (int index = 0; index < list.size(); index++) {
            if (!list.isNull(index)) {
                Printer.printElement(hasValue ? out.append(separator) : out, list, index);
                StringResult.checkLength(out.length());
                hasValue = true;
            }
        }
        return hasValue || list.size() == 0 ? result.built() : null;
    }
}
