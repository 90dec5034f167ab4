package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** SQLite: any column can hold any value, and rows are staged in a file of their own. */
final class SqliteDialect extends Dialect {
    private static final int WAIT_MILLISECONDS = 600_000;

    /** SQLite keeps a longer decimal exactly only as text. */
    private static final int DIGITS_OF_DOUBLE = 15;

    private static final int OPEN_READ_WRITE = 0x2;
    private static final int OPEN_CREATE = 0x4;
    private static final int OPEN_URI = 0x40;

    @Override
    void configure(String url, Properties properties, Access access) throws JobException {
        Path file = SqliteStaging.fileOf(url);
        if (access != Access.CREATE && !Files.exists(file)) {
            throw new JobException("the SQLite database " + file + " does not exist");
        }
        // A reader needs to write when it finds the journal of a writer that died.
        properties.setProperty(
                "open_mode", String.valueOf(OPEN_URI | OPEN_READ_WRITE | (access == Access.CREATE ? OPEN_CREATE : 0)));
        properties.setProperty("busy_timeout", String.valueOf(WAIT_MILLISECONDS));
        properties.setProperty("jdbc.get_generated_keys", "false");
    }

    @Override
    void startSession(Connection connection, Access access) throws SQLException {
        if (access == Access.READ) {
            Sql.execute(connection, "PRAGMA query_only = true");
        }
    }

    /** In double quotes, a name that is no column would be taken for a string. */
    @Override
    String quote(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    @Override
    boolean hasLimitClause() {
        return true;
    }

    @Override
    boolean isLooselyTyped() {
        return true;
    }

    @Override
    String alias(String name) {
        return " AS " + name;
    }

    @Override
    String quotedText() {
        return super.quotedText() + "|`[^`]*+`|\\[[^\\]]*+]";
    }

    @Override
    boolean exists(Connection connection, TableName table) throws SQLException {
        return Sql.value(
                        connection,
                        "SELECT 1 FROM pragma_table_info(?, ?)",
                        table.name(),
                        table.schema() == null ? "main" : table.schema())
                != null;
    }

    /** By SQLite's rules of affinity, except that the names of times and booleans are taken at their word. */
    @Override
    TableColumn refine(TableColumn column) {
        String type = column.typeName().toUpperCase(Locale.ROOT);
        if (type.contains("INT")) {
            return new TableColumn(column.name(), type, ColumnKind.WHOLE, Long.SIZE, 0, true, column.isNullable());
        }
        if (type.contains("CHAR") || type.contains("CLOB") || type.contains("TEXT")) {
            return column.as(ColumnKind.TEXT, column.size(), 0);
        }
        if (type.contains("REAL") || type.contains("FLOA") || type.contains("DOUB")) {
            return column.as(ColumnKind.DOUBLE, 0, TableColumn.ANY_SCALE);
        }
        return switch (type) {
            case "", "ANY", "BLOB" -> column.as(ColumnKind.ANY, 0, TableColumn.ANY_SCALE);
            case "BOOL", "BOOLEAN" -> column.as(ColumnKind.BOOL, 0, 0);
            case "DATE" -> column.as(ColumnKind.DATE, 0, 0);
            case "DATETIME", "TIMESTAMP" -> column.as(ColumnKind.TIMESTAMP, 0, TableColumn.ANY_SCALE);
            default ->
                new TableColumn(
                        column.name(),
                        type,
                        ColumnKind.WHOLE_OR_DOUBLE,
                        column.size(),
                        column.size() == 0 ? TableColumn.ANY_SCALE : column.scale(),
                        true,
                        column.isNullable());
        };
    }

    /** The driver calls a column without a type NUMERIC, so this asks for the declarations. */
    @Override
    List<TableColumn> describe(Connection connection, TableName table) throws SQLException {
        List<TableColumn> columns = new ArrayList<>();
        for (TableColumn column : super.describe(connection, table)) {
            boolean isUntyped = Sql.value(
                            connection,
                            "SELECT 1 FROM pragma_table_info(?) WHERE name = ? AND type = ''",
                            table.name(),
                            column.name())
                    != null;
            columns.add(isUntyped ? column.as(ColumnKind.ANY, 0, TableColumn.ANY_SCALE) : column);
        }
        return columns;
    }

    @Override
    @Nullable
    Object read(ResultSet rows, int index, ColumnKind kind) throws SQLException {
        Object value = rows.getObject(index);
        // The driver replaces bytes that are not UTF-8 without a word.
        return value instanceof String text && text.indexOf('\ufffd') >= 0 ? rows.getBytes(index) : value;
    }

    @Override
    void bind(PreparedStatement statement, int index, ColumnKind kind, Utf8 text) throws SQLException {
        if (kind != ColumnKind.DECIMAL && kind != ColumnKind.WHOLE_OR_DOUBLE) {
            super.bind(statement, index, kind, text);
            return;
        }
        BigDecimal number = new BigDecimal(text.toString());
        if (ColumnFit.isLong(number)) {
            statement.setLong(index, number.longValue());
        } else {
            super.bind(statement, index, ColumnKind.DOUBLE, text);
        }
    }

    @Override
    void bindTime(PreparedStatement statement, int index, ColumnKind kind, Utf8 text) throws SQLException {
        statement.setString(index, text.toString());
    }

    @Override
    String typeOf(FieldType type, int keyColumns) {
        return switch (type.kind()) {
            case STRING, LIST -> "TEXT";
            case DOUBLE -> "REAL";
            case DECIMAL -> type.precision() > DIGITS_OF_DOUBLE ? "TEXT" : super.typeOf(type, keyColumns);
            case TIMESTAMP -> "TIMESTAMP";
            default -> super.typeOf(type, keyColumns);
        };
    }

    @Override
    StagingArea openStaging(Database database, TableName table) throws JobException {
        return new SqliteStaging(database);
    }

    @Override
    void createLike(Connection connection, TableName staging, TableName table, List<TableColumn> columns)
            throws SQLException {
        Sql.execute(connection, "CREATE TABLE " + quote(staging) + " (" + names("", columns) + ")");
    }

    /** A compound query compares by the collations of its first part. */
    @Override
    String stagedKeys(Transfer transfer) {
        return transfer.isNew()
                ? super.stagedKeys(transfer)
                : "SELECT " + names("", transfer.key()) + " FROM " + transfer.target() + " WHERE 0 UNION ALL "
                        + super.stagedKeys(transfer);
    }

    /** A join makes the index that it needs. */
    @Override
    void indexKey(Connection connection, TableName staging, List<TableColumn> key) {}

    /** The driver's own transaction would read first, and SQLite does not let a reader wait for its turn to write. */
    @Override
    void lockForPublishing(Connection connection, TableName table) throws SQLException {
        Sql.execute(connection, "COMMIT", "BEGIN IMMEDIATE");
    }

    @Override
    boolean undoesCreate(Connection connection) {
        return true;
    }

    @Override
    String updateMatches(Transfer transfer) {
        return transfer.updateFrom();
    }

    @Override
    List<String> insertOthers(Transfer transfer) {
        return List.of(transfer.insertInto() + "SELECT " + names("s.", transfer.columns()) + " FROM "
                + transfer.staged() + " LEFT JOIN " + transfer.target() + " ON " + transfer.sameKey() + " WHERE t."
                + quote(transfer.key().get(0).name()) + " IS NULL AND " + transfer.isCommitted());
    }
}
