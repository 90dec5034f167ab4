package dev.mapwright.runtime.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A typed key of Hadoop's configuration. Text is stored percent-encoded, because Hadoop expands {@code ${...}} in
 * values, trims them, and writes them as XML, which cannot hold control characters.
 */
public final class Setting<T> {
    private final String key;
    private final @Nullable T fallback;
    private final Function<T, String> writer;
    private final Function<String, T> reader;

    private Setting(String name, @Nullable T fallback, Function<T, String> writer, Function<String, T> reader) {
        this.key = "mapwright." + name;
        this.fallback = fallback;
        this.writer = writer;
        this.reader = reader;
    }

    /** A text with no default. */
    public static Setting<String> text(String name) {
        return new Setting<>(name, null, Setting::escape, Setting::unescape);
    }

    public static Setting<String> text(String name, String fallback) {
        return new Setting<>(name, fallback, Setting::escape, Setting::unescape);
    }

    public static Setting<Boolean> flag(String name, boolean fallback) {
        return new Setting<>(name, fallback, String::valueOf, Boolean::valueOf);
    }

    public static Setting<Long> number(String name, long fallback) {
        return new Setting<>(name, fallback, String::valueOf, Long::valueOf);
    }

    public static Setting<List<String>> texts(String name) {
        return list(name, Function.identity(), Function.identity());
    }

    /** A list, empty by default, of things that can be written as text. */
    public static <E> Setting<List<E>> list(String name, Function<E, String> writer, Function<String, E> reader) {
        return new Setting<>(
                name,
                List.of(),
                elements -> join(elements.stream().map(writer).toList()),
                text -> split(text).stream().map(reader).toList());
    }

    public String key() {
        return key;
    }

    String write(T value) {
        return writer.apply(value);
    }

    T read(String text) {
        return reader.apply(text);
    }

    public void set(Configuration configuration, T value) {
        configuration.set(key, writer.apply(value));
    }

    /** The value, or else the default, which there must be. */
    public T get(Configuration configuration) {
        return find(configuration).orElseGet(() -> requireNonNull(fallback, key));
    }

    /** The value, if one was set. */
    public Optional<T> find(Configuration configuration) {
        return Optional.ofNullable(configuration.getRaw(key)).map(reader);
    }

    /** Packs any texts into one, which {@link #split} unpacks. */
    public static String join(List<String> texts) {
        return texts.stream().map(text -> escape(text) + ";").collect(joining());
    }

    public static List<String> split(String joined) {
        String[] parts = joined.split(";", -1);
        return Arrays.stream(parts, 0, parts.length - 1).map(Setting::unescape).toList();
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static String unescape(String text) {
        return URLDecoder.decode(text, UTF_8);
    }
}
