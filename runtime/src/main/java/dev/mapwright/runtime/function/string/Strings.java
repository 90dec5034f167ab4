package dev.mapwright.runtime.function.string;

import dev.mapwright.runtime.function.SpecFunction;
import dev.mapwright.runtime.text.CodePoints;
import dev.mapwright.runtime.value.EightBytes;
import dev.mapwright.runtime.value.Utf8;

/** The string functions that need no buffer. */
public final class Strings {
    private Strings() {}

    @SpecFunction(
            value = "length(s string) -> long",
            description = "The number of code points.",
            example = "length('héllo') => 5")
    public static long length(Utf8 text) {
        return CodePoints.count(text.array(), text.start(), text.end());
    }

    @SpecFunction(
            value = "contains(s string, part string) -> bool",
            description = "Whether the part stands anywhere in the string.",
            example = "contains('hadoop', 'do') => true")
    public static boolean contains(Utf8 text, Utf8 part) {
        return TextSearch.indexOf(text, text.start(), part) >= 0;
    }

    @SpecFunction(
            value = "starts_with(s string, prefix string) -> bool",
            description = "Whether the string starts with the prefix.",
            example = "starts_with('hadoop', 'had') => true")
    public static boolean startsWith(Utf8 text, Utf8 prefix) {
        return text.startsWith(prefix);
    }

    @SpecFunction(
            value = "ends_with(s string, suffix string) -> bool",
            description = "Whether the string ends with the suffix.",
            example = "ends_with('a.csv', '.gz') => false")
    public static boolean endsWith(Utf8 text, Utf8 suffix) {
        int length = suffix.length();
        return text.length() >= length
                && EightBytes.equal(text.array(), text.end() - length, suffix.array(), suffix.start(), length);
    }

    @SpecFunction(
            value = "strpos(s string, part string) -> long",
            description = "The position where the part first stands, or 0 when it is not there.",
            example = "strpos('héllo', 'l') => 3")
    public static long strpos(Utf8 text, Utf8 part) {
        int found = TextSearch.indexOf(text, text.start(), part);
        return found < 0 ? 0 : CodePoints.count(text.array(), text.start(), found) + 1L;
    }

    @SpecFunction(
            value = "like(s string, pattern string) -> bool",
            description =
                    "Whether the whole string fits the pattern, in which `%` is any text and `_` is one character.",
            example = "'hadoop' like 'h_d%' => true")
    public static boolean like(Utf8 text, Utf8 pattern) {
        byte[] array = text.array();
        byte[] wanted = pattern.array();
        int position = text.start();
        int next = pattern.start();
        // Only the latest % ever needs to take more, so the work is at most the product of the lengths.
        int afterPercent = -1;
        int percentEnd = 0;
        while (position < text.end()) {
            boolean hasNext = next < pattern.end();
            if (hasNext && wanted[next] == '%') {
                afterPercent = ++next;
                if (next == pattern.end()) {
                    return true;
                }
                percentEnd = nextCandidate(text, position, wanted[next]);
                position = percentEnd;
            } else if (hasNext && (wanted[next] == '_' || wanted[next] == array[position])) {
                position += wanted[next++] == '_' ? CodePoints.width(array[position]) : 1;
            } else if (afterPercent >= 0) {
                next = afterPercent;
                percentEnd = nextCandidate(text, percentEnd + CodePoints.width(array[percentEnd]), wanted[next]);
                position = percentEnd;
            } else {
                return false;
            }
        }
        while (next < pattern.end() && wanted[next] == '%') {
            next++;
        }
        return next == pattern.end();
    }

    private static int nextCandidate(Utf8 text, int from, byte wanted) {
        return wanted == '%' || wanted == '_' ? from : EightBytes.indexOf(text.array(), from, text.end(), wanted);
    }
}
