package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;

/** The character with a number. */
public final class Chr {
    private final StringResult result = new StringResult();

    @SpecFunction(
            value = "chr(code long) -> string",
            description = "The character with this Unicode code point.",
            example = "chr(233) => é",
            canFail = true)
    public Utf8 of(long point) {
        if (point < 0
                || point > Character.MAX_CODE_POINT
                || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
            throw new BadRecordException(point + " is not the code point of a character");
        }
        CodePoints.append(result.begin(), (int) point);
        return result.built();
    }
}
