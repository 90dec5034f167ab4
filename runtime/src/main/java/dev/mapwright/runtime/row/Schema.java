package dev.mapwright.runtime.row;

import dev.mapwright.runtime.value.FieldType;
import java.util.List;

/** The fields of a row, in order. */
public record Schema(List<Column> columns) {
    public Schema {
        columns = List.copyOf(columns);
    }

    public static Schema of(Column... columns) {
        return new Schema(List.of(columns));
    }

    public int size() {
        return columns.size();
    }

    public String name(int field) {
        return columns.get(field).name();
    }

    public FieldType type(int field) {
        return columns.get(field).type();
    }

    boolean[] descendingFlags() {
        boolean[] flags = new boolean[size()];
        for (int field = 0; field < flags.length; field++) {
            flags[field] = columns.get(field).isDescending();
        }
        return flags;
    }
}
