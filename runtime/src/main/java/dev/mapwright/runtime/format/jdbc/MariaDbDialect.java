package dev.mapwright.runtime.format.jdbc;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** MariaDB and MySQL: strict mode, named locks, and new tables that are filled under another name. */
final class MariaDbDialect extends Dialect {
    private static final String MYSQL = "jdbc:mysql:";
    private static final String NO_SUCH_TABLE = "42S02";
    private static final int A_DAY_IN_SECONDS = 86_400;

    /** InnoDB's limit of 3,072 bytes for a key, in characters of four bytes. */
    private static final int KEY_CHARACTERS = 768;

    /** What the server reports as the scale of a FLOAT or DOUBLE that was declared without one. */
    private static final int FLOATING_SCALE = 31;

    private static final int MEDIUMINT_BITS = 24;
    private static final int UNSIGNED_BIGINT_DIGITS = 20;

    @Override
    List<String> spellings(String url) {
        return url.startsWith(MYSQL) ? List.of(url, "jdbc:mariadb:" + url.substring(MYSQL.length())) : List.of(url);
    }

    @Override
    void configure(String url, Properties properties, Access access) {
        properties.setProperty("tinyInt1isBit", "false");
        properties.setProperty("yearIsDateType", "false");
        properties.setProperty("allowLocalInfile", "false");
        // As text, the server rounds a FLOAT to six digits.
        properties.setProperty("useServerPrepStmts", "true");
        if (url.startsWith(MYSQL)) {
            properties.setProperty("useCursorFetch", "true");
            properties.setProperty("rewriteBatchedStatements", "true");
        } else {
            properties.setProperty("useBulkStmtsForInserts", "true");
        }
    }

    @Override
    void startSession(Connection connection, Access access) throws SQLException {
        // A task that is busy with its rows leaves the server waiting to send more.
        Sql.execute(
                connection,
                "SET time_zone = '+00:00', net_write_timeout = " + A_DAY_IN_SECONDS,
                access == Access.READ
                        ? "SET SESSION TRANSACTION READ ONLY"
                        : "SET sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,NO_AUTO_VALUE_ON_ZERO'");
    }

    /** Closing would first read the rest. */
    @Override
    void abandon(Connection connection) throws SQLException {
        connection.abort(Runnable::run);
    }

    @Override
    String quote(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    @Override
    boolean hasLimitClause() {
        return true;
    }

    @Override
    String quotedText() {
        return STRING_WITH_ESCAPES + "|" + STRING_WITH_ESCAPES.replace('\'', '"')
                + "|`[^`]*+`|(?<comment>(?:#|--(?!\\S))[^\\n]*+|/\\*.*?\\*/)";
    }

    @Override
    List<String> tablesBeside(Connection connection, TableName table, String pattern) throws SQLException {
        return tables(connection, table.schema() == null ? connection.getCatalog() : table.schema(), null, pattern);
    }

    @Override
    boolean exists(Connection connection, TableName table) throws SQLException {
        try {
            Sql.value(connection, "SELECT 1 FROM " + quote(table) + " WHERE 1 = 0");
            return true;
        } catch (SQLException fault) {
            if (NO_SUCH_TABLE.equals(fault.getSQLState())) {
                return false;
            }
            throw fault;
        }
    }

    @Override
    TableColumn refine(TableColumn column) {
        String type = column.typeName().toUpperCase(Locale.ROOT);
        if (column.kind() == ColumnKind.FLOAT || column.kind() == ColumnKind.DOUBLE) {
            return column.scale() < FLOATING_SCALE ? column : super.refine(column);
        }
        if (type.endsWith("TEXT") || type.endsWith("BLOB") || type.equals("JSON")) {
            return column.as(column.kind(), 0, 0); // The server checks these limits, which are in bytes.
        }
        // The driver gives an unsigned type the JDBC type of the next size up.
        return switch (type.replace(" UNSIGNED", "")) {
            case "TINYINT" -> column.as(ColumnKind.WHOLE, Byte.SIZE, 0);
            case "SMALLINT" -> column.as(ColumnKind.WHOLE, Short.SIZE, 0);
            case "MEDIUMINT" -> column.as(ColumnKind.WHOLE, MEDIUMINT_BITS, 0);
            case "INT", "INTEGER" -> column.as(ColumnKind.WHOLE, Integer.SIZE, 0);
            case "BIGINT" -> column.isSigned() ? column : column.as(ColumnKind.DECIMAL, UNSIGNED_BIGINT_DIGITS, 0);
            case "BIT" -> column.size() == 1 ? column.as(ColumnKind.BOOL, 0, 0) : column.as(ColumnKind.BINARY, 0, 0);
            default -> column;
        };
    }

    @Override
    @Nullable
    Object read(ResultSet rows, int index, ColumnKind kind) throws SQLException {
        try {
            // The driver's text for a timestamp goes by way of the machine's zone. Only a zero date needs it.
            LocalDateTime time = kind == ColumnKind.TIMESTAMP ? rows.getObject(index, LocalDateTime.class) : null;
            return time == null
                    ? readPlain(rows, index, kind)
                    : time.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        } catch (SQLDataException | DateTimeException impossible) {
            return new BadRecordException("the value cannot be read: " + impossible.getMessage());
        }
    }

    @Override
    void bindTime(PreparedStatement statement, int index, ColumnKind kind, Utf8 text) throws SQLException {
        statement.setString(index, text.toString());
    }

    @Override
    String typeOf(FieldType type, int keyColumns) {
        return switch (type.kind()) {
            case STRING, LIST -> keyColumns > 0 ? "VARCHAR(" + KEY_CHARACTERS / keyColumns + ")" : "LONGTEXT";
            case BYTES -> keyColumns > 0 ? "VARBINARY(" + KEY_CHARACTERS / keyColumns + ")" : "LONGBLOB";
            case TIMESTAMP -> "DATETIME(6)";
            default -> super.typeOf(type, keyColumns);
        };
    }

    /** With these collations, strings that differ in case or in trailing blanks are different keys. */
    @Override
    String tableOptions(Connection connection) throws SQLException {
        boolean isMariaDb =
                String.valueOf(Sql.value(connection, "SELECT VERSION()")).contains("MariaDB");
        return " ENGINE=InnoDB CHARACTER SET utf8mb4 COLLATE " + (isMariaDb ? "utf8mb4_nopad_bin" : "utf8mb4_0900_bin");
    }

    @Override
    void checkTarget(Connection connection, TableName table) throws SQLException, JobException {
        String engine = Sql.value(
                connection,
                "SELECT t.engine FROM information_schema.tables t JOIN information_schema.engines e"
                        + " ON e.engine = t.engine WHERE t.table_schema = ? AND t.table_name = ? AND e.transactions <> 'YES'",
                table.schema() == null ? connection.getCatalog() : table.schema(),
                table.name());
        if (engine != null) {
            throw new JobException("the table " + table + " uses the engine " + engine
                    + ", which has no transactions, so a failure could leave it half written; change it to InnoDB");
        }
    }

    @Override
    void holdRun(Connection connection, RunId run) throws SQLException {
        lock(connection, run.toString());
    }

    private static void lock(Connection connection, String name) throws SQLException {
        if (!"1".equals(Sql.value(connection, "SELECT GET_LOCK(?, ?)", name, A_DAY_IN_SECONDS))) {
            throw new SQLException("another run has held the lock " + name + " for too long");
        }
    }

    @Override
    boolean isDead(Connection connection, RunId run) throws SQLException {
        return "1".equals(Sql.value(connection, "SELECT IS_FREE_LOCK(?)", run.toString()));
    }

    @Override
    void createLike(Connection connection, TableName staging, TableName table, List<TableColumn> columns)
            throws SQLException {
        Sql.execute(
                connection,
                "CREATE TABLE " + quote(staging) + " ENGINE=InnoDB AS SELECT " + names("", columns) + " FROM "
                        + quote(table) + " WHERE 1 = 0");
    }

    /** There are no hash joins by default. Long strings can be indexed only by their start. */
    @Override
    void indexKey(Connection connection, TableName staging, List<TableColumn> key) throws SQLException {
        int prefix = KEY_CHARACTERS / key.size();
        Sql.execute(
                connection,
                "CREATE INDEX by_key ON " + quote(staging)
                        + key.stream()
                                .map(column -> quote(column.name())
                                        + ((column.kind() == ColumnKind.TEXT || column.kind() == ColumnKind.BINARY)
                                                        && (column.size() == 0 || column.size() > prefix)
                                                ? "(" + Math.min(prefix, 250) + ")"
                                                : ""))
                                .collect(joining(", ", " (", ")")));
    }

    /** A named lock outlasts the transaction, until {@link #unlock}. */
    @Override
    void lockForPublishing(Connection connection, TableName table) throws SQLException {
        lock(connection, RunId.PREFIX + table.lockNumber());
    }

    @Override
    void unlock(Connection connection, TableName table) {
        try {
            Sql.value(connection, "SELECT RELEASE_LOCK(?)", RunId.PREFIX + table.lockNumber());
        } catch (SQLException lost) {
            // The lock ends with its connection.
        }
    }

    @Override
    boolean undoesCreate(Connection connection) {
        return false;
    }

    @Override
    String rename(TableName from, TableName to) {
        return "RENAME TABLE " + quote(from) + " TO " + quote(to);
    }

    @Override
    String updateMatches(Transfer transfer) {
        return "UPDATE " + transfer.target() + " JOIN " + transfer.staged() + " ON " + transfer.sameKey() + " SET "
                + transfer.eachValue(column -> "t." + column + " = s." + column) + " WHERE " + transfer.isCommitted();
    }

    /** A plain join can use the staged rows' index, where NOT EXISTS would need one on the table. */
    @Override
    List<String> insertOthers(Transfer transfer) {
        return List.of(
                "UPDATE " + transfer.staged() + " JOIN " + transfer.target() + " ON " + transfer.sameKey() + " SET s."
                        + StagedRows.ATTEMPT + " = NULL",
                transfer.insertAll());
    }
}
