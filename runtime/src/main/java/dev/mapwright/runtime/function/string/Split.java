package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;

/** The parts of a string between a literal separator, as views of it. */
public final class Split {
    private final ValueList parts = new ValueList();

    @SpecFunction(
            value = "split(s string, separator string) -> list<string>",
            description =
                    "The parts between a literal separator, empty ones too. An empty separator gives the characters.",
            example = "split('a,,b', ',') => [\"a\",\"\",\"b\"]")
    public ValueList of(Utf8 text, Utf8 separator) {
        parts.clearAsViewOf(text.array(), FieldType.STRING);
        if (text.isEmpty() && separator.isEmpty()) {
            return parts;
        }
        int lastStart = separator.length() == 1
                ? cutAtByte(text, separator.array()[separator.start()])
                : separator.isEmpty() ? cutCharacters(text) : cutAtText(text, separator);
        parts.addRange(lastStart, text.end());
        return parts;
    }

    /** Like the other two, adds every part but the last, and returns where that starts. */
    private int cutAtByte(Utf8 text, byte separator) {
        byte[] array = text.array();
        long repeated = EightBytes.repeat(separator);
        int start = text.start();
        int end = text.end();
        for (int position = start; position < end; position += Long.BYTES) {
            long marks =
                    EightBytes.first(EightBytes.matches(EightBytes.get(array, position), repeated), end - position);
            for (; marks != 0; marks &= marks - 1) {
                int found = position + EightBytes.firstMarked(marks);
                parts.addRange(start, found);
                start = found + 1;
            }
        }
        return start;
    }

    private int cutAtText(Utf8 text, Utf8 separator) {
        int start = text.start();
        for (int found = TextSearch.indexOf(text, start, separator);
                found >= 0;
                found = TextSearch.indexOf(text, start, separator)) {
            parts.addRange(start, found);
            start = found + separator.length();
        }
        return start;
    }

    private int cutCharacters(Utf8 text) {
        int start = text.start();
        for (int position = start + 1; position < text.end(); position++) {
            if (!CodePoints.isContinuation(text.array()[position])) {
                parts.addRange(start, position);
                start = position;
            }
        }
        return start;
    }
}
