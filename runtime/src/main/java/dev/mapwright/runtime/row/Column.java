package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.FieldType;

/**
 * A named, typed field of a {@link Schema}.
 *
 * @param isDescending whether encoded rows order from its greatest value to its least
 */
public record Column(String name, FieldType type, boolean isDescending) {
    public static Column of(String name, FieldType type) {
        return new Column(name, type, false);
    }

    public Column descending() {
        return new Column(name, type, true);
    }
}
