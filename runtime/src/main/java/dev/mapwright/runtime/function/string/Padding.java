package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.StringResult;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Utf8;

/** Brings a string to a length, by cutting it or by filling it at one end. */
final class Padding {
    static final Utf8 SPACE = Utf8.of(" ");

    private final StringResult result = new StringResult();

    Utf8 pad(Utf8 text, long length, Utf8 fill, boolean isAtStart) {
        long wanted = Math.max(length, 0);
        long missing = wanted - Strings.length(text);
        if (missing <= 0) {
            return result.view(text, text.start(), CodePoints.skip(text.array(), text.start(), text.end(), wanted));
        }
        if (fill.isEmpty()) {
            throw new BadRecordException(BadRecordException.quote(text) + " cannot be padded with an empty string");
        }
        StringResult.checkLength(missing);
        long fillLength = Strings.length(fill);
        long whole = missing / fillLength;
        int partEnd = CodePoints.skip(fill.array(), fill.start(), fill.end(), missing % fillLength);
        StringResult.checkLength(text.length() + whole * fill.length() + partEnd - fill.start());
        ByteBuilder out = result.begin();
        if (!isAtStart) {
            out.append(text);
        }
        Repeat.append(out, fill, whole);
        out.append(fill.array(), fill.start(), partEnd);
        if (isAtStart) {
            out.append(text);
        }
        return result.built();
    }
}
