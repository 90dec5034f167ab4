package dev.mapwright.runtime.function;

import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Utf8;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles each distinct pattern of a call site once. Patterns that come from data cannot fill the heap. */
public final class PatternCache<T> {
    private static final int MAX_SIZE = 256;

    private record Entry<T>(Utf8 pattern, T compiled) {}

    private final Function<String, T> compiler;
    private final Map<Utf8, Entry<T>> entries = new HashMap<>();
    private @Nullable Entry<T> last;

    /** The compiler refuses a pattern with an IllegalArgumentException, whose message is for the user. */
    public PatternCache(Function<String, T> compiler) {
        this.compiler = compiler;
    }

    public T get(Utf8 pattern) {
        if (last == null || !last.pattern.equals(pattern)) {
            Entry<T> known = entries.get(pattern);
            last = known == null ? compile(pattern.toString()) : known;
        }
        return last.compiled;
    }

    private Entry<T> compile(String pattern) {
        if (entries.size() == MAX_SIZE) {
            entries.clear();
        }
        try {
            Entry<T> entry = new Entry<>(Utf8.of(pattern), compiler.apply(pattern));
            entries.put(entry.pattern, entry);
            return entry;
        } catch (IllegalArgumentException refusal) {
            throw new BadRecordException(String.valueOf(refusal.getMessage()));
        }
    }
}
