package dev.mapwright.dsl.model;

import java.util.Collection;
import java.util.List;

/** A field that rows are ordered by. Nulls come last in either direction. */
public record Ordering(Field field, boolean isDescending) {
    public static List<Ordering> ascending(Collection<Field> fields) {
        return fields.stream().map(field -> new Ordering(field, false)).toList();
    }

    @Override
    public String toString() {
        return field + (isDescending ? " desc" : "");
    }
}
