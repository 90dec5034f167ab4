package dev.mapwright.dsl.shape;

import java.util.List;

/**
 * A key of the language.
 *
 * @param otherNames what other tools call it, so that a hint can lead to ours
 */
public record Key(String name, Shape shape, boolean isRequired, String description, List<String> otherNames) {
    public static Key optional(String name, Shape shape, String description) {
        return new Key(name, shape, false, description, List.of());
    }

    public static Key required(String name, Shape shape, String description) {
        return new Key(name, shape, true, description, List.of());
    }

    public static List<String> names(List<Key> keys) {
        return keys.stream().map(Key::name).toList();
    }

    public Key alsoCalled(String... names) {
        return new Key(name, shape, isRequired, description, List.of(names));
    }
}
