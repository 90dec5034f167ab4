package dev.mapwright.runtime.format.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PGobject;

/** PostgreSQL: COPY for loading, and advisory locks to tell live runs and to publish in turn. */
final class PostgresDialect extends Dialect {
    private static final int MONEY_DIGITS = 19;

    @Override
    void configure(String url, Properties properties, Access access) {
        // The driver turns a binary value into text by way of the machine's zone.
        properties.setProperty("binaryTransfer", "false");
        properties.setProperty("ApplicationName", "mapwright");
        properties.setProperty("tcpKeepAlive", "true");
    }

    @Override
    void startSession(Connection connection, Access access) throws SQLException {
        Sql.execute(connection, "SET TIME ZONE 'UTC'", "SET extra_float_digits = 3");
        if (access == Access.READ) {
            connection.setReadOnly(true);
            // Only in a transaction does the driver fetch rows a few at a time.
            connection.setAutoCommit(false);
        } else {
            // Under a snapshot, a run that waited for its turn would not see the rows that it must replace.
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        }
    }

    @Override
    boolean hasLimitClause() {
        return true;
    }

    @Override
    int nameLength(String name) {
        return name.getBytes(UTF_8).length;
    }

    @Override
    String quotedText() {
        return "(?<![\\w$])(?:[eE]" + STRING_WITH_ESCAPES + "|(?<tag>\\$\\w*\\$).*?\\k<tag>)|" + STRING
                + "|\"[^\"]*+\"|(?<comment>--[^\\r\\n]*+|/\\*(?:[^*/]++|/\\*.*?\\*/|\\*(?!/)|/)*+\\*/)";
    }

    @Override
    Optional<String> questionMark() {
        return Optional.of("??");
    }

    /** It reads the catalogue itself: to_regclass has a cache, which misses a table made since the transaction began. */
    @Override
    boolean exists(Connection connection, TableName table) throws SQLException {
        String named =
                "SELECT 1 FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace WHERE c.relname = ? AND n.nspname = ";
        return (table.schema() == null
                        ? Sql.value(connection, named + "ANY (current_schemas(true))", table.name())
                        : Sql.value(connection, named + "?", table.name(), table.schema()))
                != null;
    }

    @Override
    TableColumn refine(TableColumn column) {
        return switch (column.typeName()) {
            case "bit" -> column.as(ColumnKind.OTHER, 0, 0);
            case "money" -> column.as(ColumnKind.DECIMAL, MONEY_DIGITS, 2);
            case "oid" -> column.as(ColumnKind.DECIMAL, 0, 0);
            default -> super.refine(column);
        };
    }

    @Override
    @Nullable
    Object read(ResultSet rows, int index, ColumnKind kind) throws SQLException {
        return readPlain(rows, index, kind);
    }

    @Override
    void bindTime(PreparedStatement statement, int index, ColumnKind kind, Utf8 text) throws SQLException {
        PGobject time = new PGobject();
        time.setType(kind == ColumnKind.DATE ? "date" : "timestamp");
        time.setValue(text.toString());
        statement.setObject(index, time);
    }

    @Override
    String typeOf(FieldType type, int keyColumns) {
        return switch (type.kind()) {
            case STRING, LIST -> "TEXT";
            case BYTES -> "BYTEA";
            default -> super.typeOf(type, keyColumns);
        };
    }

    @Override
    boolean storesNulCharacters() {
        return false;
    }

    @Override
    void holdRun(Connection connection, RunId run) throws SQLException {
        Sql.value(connection, "SELECT pg_advisory_lock(?)", run.number());
    }

    @Override
    boolean isDead(Connection connection, RunId run) throws SQLException {
        return Sql.value(connection, "SELECT 1 WHERE pg_try_advisory_xact_lock(?)", run.number()) != null;
    }

    @Override
    void createLike(Connection connection, TableName staging, TableName table, List<TableColumn> columns)
            throws SQLException {
        // A crash empties an unlogged table, but it also ends the session that would have published it.
        Sql.execute(
                connection,
                "CREATE UNLOGGED TABLE " + quote(staging) + " AS SELECT " + names("", columns) + " FROM " + quote(table)
                        + " WITH NO DATA");
    }

    @Override
    BatchLoader loader(Connection connection, TableName staging, List<TableColumn> columns, long attempt)
            throws SQLException {
        return new CopyLoader(connection, this, staging, columns, attempt);
    }

    /** Hash joins need no index, only statistics. */
    @Override
    void indexKey(Connection connection, TableName staging, List<TableColumn> key) throws SQLException {
        Sql.execute(connection, "ANALYZE " + quote(staging));
    }

    @Override
    void lockForPublishing(Connection connection, TableName table) throws SQLException {
        Sql.value(connection, "SELECT pg_advisory_xact_lock(?, ?)", RunId.PREFIX.hashCode(), table.lockNumber());
    }

    @Override
    String updateMatches(Transfer transfer) {
        return transfer.updateFrom();
    }
}
