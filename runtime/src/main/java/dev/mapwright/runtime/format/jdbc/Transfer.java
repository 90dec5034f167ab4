package dev.mapwright.runtime.format.jdbc;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The pieces of SQL that move staged rows, called {@code s}, to their table, called {@code t}.
 *
 * @param isNew whether the table was missing when the run started
 */
record Transfer(
        Dialect dialect,
        StagedRows tables,
        TableName table,
        boolean isNew,
        List<TableColumn> columns,
        List<TableColumn> key) {
    Transfer to(TableName other) {
        return new Transfer(dialect, tables, other, isNew, columns, key);
    }

    String target() {
        return dialect.quote(table) + dialect.alias("t");
    }

    String staged() {
        return dialect.quote(tables.rows()) + " s";
    }

    String isCommitted() {
        return "s." + StagedRows.ATTEMPT + " IN (SELECT attempt FROM " + dialect.quote(tables.commits()) + ")";
    }

    String sameKey() {
        return key.stream()
                .map(column -> dialect.quote(column.name()))
                .map(name -> "t." + name + " = s." + name)
                .collect(joining(" AND "));
    }

    /** A list with an item for the quoted name of each column outside the key. */
    String eachValue(UnaryOperator<String> item) {
        return columns.stream()
                .filter(column -> !key.contains(column))
                .map(column -> item.apply(dialect.quote(column.name())))
                .collect(joining(", "));
    }

    String selectCommitted(List<TableColumn> chosen) {
        return "SELECT " + dialect.names("s.", chosen) + " FROM " + staged() + " WHERE " + isCommitted();
    }

    String insertInto() {
        return "INSERT INTO " + dialect.quote(table) + " (" + dialect.names("", columns) + ") ";
    }

    String insertAll() {
        return insertInto() + selectCommitted(columns);
    }

    String updateFrom() {
        return "UPDATE " + target() + " SET " + eachValue(column -> column + " = s." + column) + " FROM " + staged()
                + " WHERE " + sameKey() + " AND " + isCommitted();
    }
}
