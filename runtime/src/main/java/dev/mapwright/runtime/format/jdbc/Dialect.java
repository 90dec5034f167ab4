package dev.mapwright.runtime.format.jdbc;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.interop.JavaValues;
import dev.mapwright.runtime.text.NumberParser;
import dev.mapwright.runtime.text.TimeParser;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Standard SQL and JDBC, for a driver from {@code jars}. A subclass says how its database differs. */
class Dialect {
    enum Access {
        READ,
        WRITE,
        /** Writes, and makes a database that is a file if it is missing. */
        CREATE
    }

    /** The quoted names and the comments of standard SQL. */
    static final String NAMES_AND_COMMENTS = "\"[^\"]*+\"|(?<comment>--[^\\r\\n]*+|/\\*.*?\\*/)";

    static final String STRING = "'[^']*+'";
    static final String STRING_WITH_ESCAPES = "'(?:[^'\\\\]++|\\\\.|'')*+'";

    static Dialect of(String url) {
        String[] parts = url.toLowerCase(Locale.ROOT).split(":", 3);
        return switch (parts.length == 3 ? parts[1] : "") {
            case "postgresql" -> new PostgresDialect();
            case "mariadb", "mysql" -> new MariaDbDialect();
            case "sqlite" -> new SqliteDialect();
            default -> new Dialect();
        };
    }

    /** The urls to offer to the drivers, best first. */
    List<String> spellings(String url) {
        return List.of(url);
    }

    void configure(String url, Properties properties, Access access) throws JobException {}

    void startSession(Connection connection, Access access) throws SQLException {}

    /** Closes a connection whose rows were not all read. */
    void abandon(Connection connection) throws SQLException {
        connection.close();
    }

    String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    final String quote(TableName table) {
        return (table.schema() == null ? "" : quote(table.schema()) + ".") + quote(table.name());
    }

    /** A regular expression for what a query can hold that is not code. Comments are in groups, as here. */
    String quotedText() {
        return STRING + "|" + NAMES_AND_COMMENTS;
    }

    /** How a question mark that is an operator is written, if there are any. */
    Optional<String> questionMark() {
        return Optional.empty();
    }

    boolean hasLimitClause() {
        return false;
    }

    /** Whether a column can hold values of any type. */
    boolean isLooselyTyped() {
        return false;
    }

    /** What names a table within a statement. */
    String alias(String name) {
        return " " + name;
    }

    /** A name's length, in the unit of the database's limit. */
    int nameLength(String name) {
        return name.length();
    }

    List<String> tablesBeside(Connection connection, TableName table, String pattern) throws SQLException {
        return tables(
                connection,
                connection.getCatalog(),
                table.schema() == null ? connection.getSchema() : table.schema(),
                pattern);
    }

    static List<String> tables(Connection connection, @Nullable String catalog, @Nullable String schema, String pattern)
            throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet tables = connection.getMetaData().getTables(catalog, schema, pattern, null)) {
            while (tables.next()) {
                names.add(tables.getString("TABLE_NAME"));
            }
        }
        return names;
    }

    boolean exists(Connection connection, TableName table) throws SQLException {
        return tablesBeside(connection, table, "%").contains(table.name());
    }

    List<TableColumn> describe(Connection connection, TableName table) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT * FROM " + quote(table) + " WHERE 1 = 0")) {
            return describe(none);
        }
    }

    final List<TableColumn> describe(ResultSet rows) throws SQLException {
        ResultSetMetaData metadata = rows.getMetaData();
        List<TableColumn> columns = new ArrayList<>();
        for (int index = 1; index <= metadata.getColumnCount(); index++) {
            int type = metadata.getColumnType(index);
            ColumnKind kind = ColumnKind.ofJdbcType(type);
            int precision = metadata.getPrecision(index);
            int size = switch (type) {
                case Types.TINYINT -> Byte.SIZE;
                case Types.SMALLINT -> Short.SIZE;
                case Types.INTEGER -> Integer.SIZE;
                case Types.BIGINT -> Long.SIZE;
                default -> precision == Integer.MAX_VALUE ? 0 : Math.max(0, precision);
            };
            columns.add(refine(new TableColumn(
                    metadata.getColumnLabel(index),
                    String.valueOf(metadata.getColumnTypeName(index)),
                    kind,
                    size,
                    metadata.getScale(index),
                    metadata.isSigned(index),
                    metadata.isNullable(index) != ResultSetMetaData.columnNoNulls)));
        }
        return columns;
    }

    /** Corrects what the driver says of a column. */
    TableColumn refine(TableColumn column) {
        boolean hasAnyScale = column.kind() == ColumnKind.FLOAT
                || column.kind() == ColumnKind.DOUBLE
                || (column.kind() == ColumnKind.DECIMAL && column.size() == 0);
        return hasAnyScale ? column.as(column.kind(), 0, TableColumn.ANY_SCALE) : column;
    }

    /** A value as a String, a Number, a Boolean, a byte[] or an Array, which never depends on the machine's zone; or the BadRecordException to throw if it is used. */
    @Nullable
    Object read(ResultSet rows, int index, ColumnKind kind) throws SQLException {
        if (kind.isDateOrTimestamp()) {
            Object time = kind == ColumnKind.DATE
                    ? rows.getObject(index, LocalDate.class)
                    : rows.getMetaData().getColumnType(index) == Types.TIMESTAMP
                            ? rows.getObject(index, LocalDateTime.class)
                            : rows.getObject(index, OffsetDateTime.class);
            return time == null ? null : time.toString();
        }
        return readPlain(rows, index, kind);
    }

    static @Nullable Object readPlain(ResultSet rows, int index, ColumnKind kind) throws SQLException {
        return switch (kind) {
            case BINARY -> rows.getBytes(index);
            case ARRAY -> rows.getArray(index);
            case BOOL -> {
                boolean value = rows.getBoolean(index);
                yield rows.wasNull() ? null : value;
            }
            default -> rows.getString(index);
        };
    }

    /** Binds a value that is written in the standard form of its kind. */
    void bind(PreparedStatement statement, int index, ColumnKind kind, Utf8 text) throws SQLException {
        byte[] array = text.array();
        switch (kind) {
            case WHOLE -> statement.setLong(index, NumberParser.parseLong(array, text.start(), text.end()));
            case DECIMAL -> statement.setBigDecimal(index, new BigDecimal(text.toString()));
            case FLOAT, DOUBLE -> statement.setDouble(index, NumberParser.parseDouble(array, text.start(), text.end()));
            case BOOL -> statement.setBoolean(index, NumberParser.parseBool(array, text.start(), text.end()));
            case BINARY -> statement.setBytes(index, Base64.getDecoder().decode(text.toArray()));
            case DATE, TIMESTAMP -> bindTime(statement, index, kind, text);
            default -> statement.setString(index, text.toString());
        }
    }

    void bindTime(PreparedStatement statement, int index, ColumnKind kind, Utf8 text) throws SQLException {
        LocalDateTime time = JavaValues.timestamp(TimeParser.parseTimestamp(text.array(), text.start(), text.end()));
        statement.setObject(index, kind == ColumnKind.DATE ? time.toLocalDate() : time);
    }

    /** The type of a new column. For a column of the primary key, the count of that key's columns is above 0. */
    String typeOf(FieldType type, int keyColumns) {
        return switch (type.kind()) {
            case STRING, LIST -> "VARCHAR(4000)";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case DOUBLE -> "DOUBLE PRECISION";
            case DECIMAL -> "DECIMAL(" + type.precision() + "," + type.scale() + ")";
            case BOOL -> "BOOLEAN";
            case DATE -> "DATE";
            case TIMESTAMP -> "TIMESTAMP(6)";
            case BYTES -> "BLOB";
        };
    }

    /** What follows the columns of a CREATE TABLE. */
    String tableOptions(Connection connection) throws SQLException {
        return "";
    }

    boolean storesNulCharacters() {
        return true;
    }

    /** Refuses a table that rows cannot be published to at once. */
    void checkTarget(Connection connection, TableName table) throws SQLException, JobException {}

    StagingArea openStaging(Database database, TableName table) throws JobException {
        return new ServerStaging(database, table);
    }

    /** Marks a run as alive for as long as the connection is open. */
    void holdRun(Connection connection, RunId run) throws SQLException {}

    boolean isDead(Connection connection, RunId run) throws SQLException {
        return run.isAncient();
    }

    /** Makes an empty table with these columns of another. */
    void createLike(Connection connection, TableName staging, TableName table, List<TableColumn> columns)
            throws SQLException {
        Sql.execute(
                connection,
                "CREATE TABLE " + quote(staging) + " ("
                        + columns.stream()
                                .map(column -> quote(column.name()) + " "
                                        + (column.typeName().contains("(") ? column.typeName() : column.type()))
                                .collect(joining(", "))
                        + ")");
    }

    final String names(String prefix, List<TableColumn> columns) {
        return columns.stream().map(column -> prefix + quote(column.name())).collect(joining(", "));
    }

    BatchLoader loader(Connection connection, TableName staging, List<TableColumn> columns, long attempt)
            throws SQLException {
        return new InsertLoader(connection, this, staging, columns, attempt);
    }

    /** Readies staged rows for being looked up by key. */
    void indexKey(Connection connection, TableName staging, List<TableColumn> key) throws SQLException {
        Sql.execute(
                connection,
                "CREATE INDEX " + quote(staging.name() + "_key") + " ON " + quote(staging) + " (" + names("", key)
                        + ")");
    }

    /** A query for the staged keys, which compare as they will in the table. */
    String stagedKeys(Transfer transfer) {
        return transfer.selectCommitted(transfer.key());
    }

    /** Starts the transaction that publishes, once no other run is publishing to the table. */
    void lockForPublishing(Connection connection, TableName table) throws SQLException {
        if (connection.getTransactionIsolation() != Connection.TRANSACTION_SERIALIZABLE
                && connection.getMetaData().supportsTransactionIsolationLevel(Connection.TRANSACTION_SERIALIZABLE)) {
            connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        }
    }

    /** Lets the next run publish, where the end of the transaction has not. It cannot fail the run any more. */
    void unlock(Connection connection, TableName table) {}

    /** Whether a table that was made in a transaction goes when that is rolled back. */
    boolean undoesCreate(Connection connection) throws SQLException {
        return connection.getMetaData().supportsDataDefinitionAndDataManipulationTransactions();
    }

    String rename(TableName from, TableName to) {
        return "ALTER TABLE " + quote(from) + " RENAME TO " + quote(to.name());
    }

    /** Gives the table's rows the values of the staged rows with their keys. */
    String updateMatches(Transfer transfer) {
        String match = " FROM " + transfer.staged() + " WHERE " + transfer.sameKey() + " AND " + transfer.isCommitted();
        return "UPDATE " + transfer.target() + " SET "
                + transfer.eachValue(column -> column + " = (SELECT s." + column + match + ")")
                + " WHERE EXISTS (SELECT 1" + match + ")";
    }

    /** Adds the staged rows whose keys the table lacks. */
    List<String> insertOthers(Transfer transfer) {
        return List.of(transfer.insertAll() + " AND NOT EXISTS (SELECT 1 FROM " + transfer.target() + " WHERE "
                + transfer.sameKey() + ")");
    }
}
