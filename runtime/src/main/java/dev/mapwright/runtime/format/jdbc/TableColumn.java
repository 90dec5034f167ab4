package dev.mapwright.runtime.format.jdbc;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.columns.HeaderSearch;
import dev.mapwright.runtime.value.BadRecordException;
import java.util.List;
import java.util.stream.Stream;

/**
 * A column, as the database describes it.
 *
 * @param size the characters of text, the bytes of binary, the digits of a number, or the bits of a whole number; 0
 *     for no known limit
 * @param scale the digits that it keeps after the point, in a number or in seconds; or {@link #ANY_SCALE}
 */
record TableColumn(
        String name, String typeName, ColumnKind kind, int size, int scale, boolean isSigned, boolean isNullable) {
    static final int ANY_SCALE = Integer.MAX_VALUE;
    private static final int MAX_COLUMNS_SHOWN = 40;

    TableColumn as(ColumnKind newKind, int newSize, int newScale) {
        return new TableColumn(name, typeName, newKind, newSize, newScale, isSigned, isNullable);
    }

    TableColumn withNullable(boolean nullable) {
        return new TableColumn(name, typeName, kind, size, scale, isSigned, nullable);
    }

    /** The type as SQL writes it. */
    String type() {
        return typeName
                + switch (kind) {
                    case TEXT, BINARY -> size > 0 ? "(" + size + ")" : "";
                    case DECIMAL, WHOLE_OR_DOUBLE, FLOAT, DOUBLE -> size > 0 ? "(" + size + "," + scale + ")" : "";
                    default -> "";
                };
    }

    /** The place of the column of a name: exactly, or else as a file's header is matched. */
    static int find(List<TableColumn> columns, String name, String owner, String wayOut) throws JobException {
        List<String> names = columns.stream().map(TableColumn::name).toList();
        List<String> matches = names.stream()
                .filter(
                        names.contains(name)
                                ? name::equals
                                : other -> HeaderSearch.simplify(other).equals(HeaderSearch.simplify(name)))
                .toList();
        if (matches.size() == 1) {
            return names.indexOf(matches.get(0));
        }
        throw new JobException(owner + (matches.isEmpty() ? " has no column " : " has more than one column for ")
                + BadRecordException.quote(name) + "; its columns are "
                + names.stream()
                        .limit(MAX_COLUMNS_SHOWN)
                        .map(BadRecordException::quote)
                        .collect(joining(", "))
                + (names.size() > MAX_COLUMNS_SHOWN ? ", ...; " : "; ") + wayOut);
    }

    String pack() {
        return Setting.join(Stream.of(name, typeName, kind, size, scale, isSigned, isNullable)
                .map(String::valueOf)
                .toList());
    }

    static TableColumn unpack(String packed) {
        List<String> parts = Setting.split(packed);
        return new TableColumn(
                parts.get(0),
                parts.get(1),
                ColumnKind.valueOf(parts.get(2)),
                Integer.parseInt(parts.get(3)),
                Integer.parseInt(parts.get(4)),
                Boolean.parseBoolean(parts.get(5)),
                Boolean.parseBoolean(parts.get(6)));
    }
}
