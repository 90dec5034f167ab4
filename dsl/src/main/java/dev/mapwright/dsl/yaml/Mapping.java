package dev.mapwright.dsl.yaml;

import dev.mapwright.dsl.source.Range;
import java.util.List;
import java.util.Optional;

/** Keys and their values, in the order written. */
public record Mapping(Range range, List<Entry> entries) implements Node {
    /** A key and its value. */
    public record Entry(Scalar key, Node value) {
        public String name() {
            return key.text();
        }
    }

    public Optional<Entry> entry(String key) {
        return entries.stream().filter(entry -> entry.name().equals(key)).findFirst();
    }

    public boolean has(String key) {
        return entry(key).isPresent();
    }

    public Optional<Node> get(String key) {
        return entry(key).map(Entry::value);
    }

    /** A key's value, if it is there and is a scalar. */
    public Optional<Scalar> scalar(String key) {
        return get(key).filter(Scalar.class::isInstance).map(Scalar.class::cast);
    }

    public Optional<String> text(String key) {
        return scalar(key).map(Scalar::text);
    }

    public Optional<Mapping> mapping(String key) {
        return get(key).filter(Mapping.class::isInstance).map(Mapping.class::cast);
    }

    /** The items of a key's list, or its single value, or nothing. */
    public List<Node> items(String key) {
        return get(key).map(Node::items).orElse(List.of());
    }

    /** The entries of a key's mapping, or nothing. */
    public List<Entry> entries(String key) {
        return mapping(key).map(Mapping::entries).orElse(List.of());
    }

    /** A checked boolean key's value. */
    public Optional<Boolean> flag(String key) {
        return text(key).map(Boolean::parseBoolean);
    }

    /** Where to point at a key, or at the mapping if it has none such. */
    public Range keyRange(String key) {
        return entry(key).map(entry -> entry.key().range()).orElse(range);
    }
}
