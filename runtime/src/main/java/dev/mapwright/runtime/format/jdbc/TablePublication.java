package dev.mapwright.runtime.format.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.output.Publication;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** One output's way from checking its table, through staging, to the transaction that publishes it. */
final class TablePublication implements Publication {
    private enum Mode {
        APPEND,
        REPLACE,
        UPSERT
    }

    private final Database database;
    private final Dialect dialect;
    private final TableName written;
    private final Schema schema;
    private final Mode mode;
    private final List<Integer> keyFields;
    private final StagingArea area;
    private @Nullable Transfer transfer;

    TablePublication(Database database, Configuration settings) throws JobException {
        this.database = database;
        dialect = database.dialect();
        written = TableName.parse(Database.TABLE.get(settings));
        schema = RowOutputFormat.schema(settings);
        mode = Mode.valueOf(JdbcOutputFormat.MODE.get(settings).toUpperCase(Locale.ROOT));
        List<String> key = JdbcOutputFormat.KEY.get(settings);
        List<String> fields = schema.columns().stream().map(Column::name).toList();
        keyFields = key.stream().distinct().map(fields::indexOf).toList();
        if (keyFields.contains(-1) || (mode == Mode.UPSERT && key.isEmpty())) {
            throw new JobException(
                    "the table " + written + " needs a key made of the fields " + String.join(", ", fields));
        }
        area = dialect.openStaging(database, written);
    }

    /** Checks the table, makes the staging tables, and tells the tasks of both. */
    void stage(Configuration settings) throws IOException {
        try {
            area.open();
            Optional<TableName> existing = area.hasDatabase() ? written.find(area.target(), dialect) : Optional.empty();
            List<TableColumn> columns = existing.isPresent() ? stageLike(existing.get()) : stageNew();
            String number = dialect.typeOf(FieldType.LONG, 0);
            Sql.execute(
                    area.staging(),
                    "ALTER TABLE " + dialect.quote(area.tables().rows()) + " ADD " + StagedRows.ATTEMPT + " " + number,
                    "CREATE TABLE " + dialect.quote(area.tables().commits()) + " (task " + number
                            + " NOT NULL PRIMARY KEY, attempt " + number + " NOT NULL UNIQUE)"
                            + dialect.tableOptions(area.staging()));
            transfer = new Transfer(
                    dialect,
                    area.tables(),
                    existing.orElse(written),
                    existing.isEmpty(),
                    columns,
                    keyFields.stream().map(columns::get).toList());
            area.tables().store(settings);
            JdbcOutputFormat.TABLE_COLUMNS.set(settings, columns);
            area.startWaiting();
        } catch (SQLException fault) {
            throw failure("stage rows for", fault);
        } catch (FileSystemException fault) {
            throw new JobException(
                    "cannot stage rows for " + destination() + ": " + fault.getFile() + " cannot be written", fault);
        }
    }

    private List<TableColumn> stageLike(TableName table) throws SQLException, JobException {
        dialect.checkTarget(area.target(), table);
        List<TableColumn> columns = columnsOfFields(area.target(), table);
        dialect.createLike(area.staging(), area.tables().rows(), table, columns);
        return columns;
    }

    private List<TableColumn> stageNew() throws SQLException, JobException {
        int longest = area.staging().getMetaData().getMaxTableNameLength();
        if (longest > 0 && dialect.nameLength(written.name()) > longest) {
            throw new JobException("the name of the table " + written + " is longer than the " + longest + " that "
                    + database + " allows");
        }
        Sql.execute(area.staging(), create(area.staging(), area.tables().rows(), false));
        return columnsOfFields(area.staging(), area.tables().rows());
    }

    private String create(Connection connection, TableName table, boolean hasKey) throws SQLException {
        StringJoiner parts = new StringJoiner(", ", " (", ")");
        for (int field = 0; field < schema.size(); field++) {
            boolean isKey = keyFields.contains(field);
            parts.add(dialect.quote(schema.name(field)) + " "
                    + dialect.typeOf(schema.type(field), isKey ? keyFields.size() : 0) + (isKey ? " NOT NULL" : ""));
        }
        if (hasKey) {
            parts.add(keyFields.stream()
                    .map(schema::name)
                    .map(dialect::quote)
                    .collect(joining(", ", "PRIMARY KEY (", ")")));
        }
        return "CREATE TABLE " + dialect.quote(table) + parts + dialect.tableOptions(connection);
    }

    private List<TableColumn> columnsOfFields(Connection connection, TableName table)
            throws SQLException, JobException {
        List<TableColumn> all = dialect.describe(connection, table);
        List<TableColumn> columns = new ArrayList<>();
        Map<String, String> fieldOfColumn = new HashMap<>();
        for (int field = 0; field < schema.size(); field++) {
            TableColumn column = all.get(TableColumn.find(
                    all, schema.name(field), "the table " + written, "rename the field, or leave it out"));
            String rival = fieldOfColumn.put(column.name(), schema.name(field));
            if (rival != null) {
                throw new JobException("the fields " + rival + " and " + schema.name(field) + " both go to the column "
                        + column.name() + " of the table " + written);
            }
            columns.add(ColumnFit.forField(column, schema.columns().get(field), written.toString())
                    .withNullable(column.isNullable() && !keyFields.contains(field)));
        }
        return columns;
    }

    @Override
    public void prepare() throws IOException {
        area.stopWaiting();
        Transfer rows = requireNonNull(transfer);
        if (keyFields.isEmpty()) {
            return;
        }
        try {
            if (mode == Mode.UPSERT) {
                dialect.indexKey(area.staging(), area.tables().rows(), rows.key());
            }
            refuseRepeatedKey(rows.isNew() ? area.staging() : area.target(), rows);
        } catch (SQLException fault) {
            throw failure("check the keys of", fault);
        }
    }

    private void refuseRepeatedKey(Connection connection, Transfer rows) throws SQLException, JobException {
        String key = dialect.names("", rows.key());
        try (Statement statement = connection.createStatement()) {
            statement.setMaxRows(1);
            try (ResultSet repeated = statement.executeQuery("SELECT " + key + " FROM (" + dialect.stagedKeys(rows)
                    + ") k GROUP BY " + key + " HAVING COUNT(*) > 1")) {
                if (repeated.next()) {
                    StringJoiner values = new StringJoiner(", ");
                    for (int index = 0; index < keyFields.size(); index++) {
                        values.add(schema.name(keyFields.get(index)) + " = "
                                + BadRecordException.quote(repeated.getString(index + 1)));
                    }
                    throw new JobException("more than one row for the table " + written + " has the key " + values
                            + "; group the rows by the key first, or add a field to it");
                }
            }
        }
    }

    @Override
    public void publish() throws IOException {
        try {
            Connection connection = area.target();
            Sql.inTransaction(connection, () -> {
                dialect.lockForPublishing(connection, written);
                // Another run may have made the table since this one started.
                Optional<TableName> existing = written.find(connection, dialect);
                if (existing.isPresent()) {
                    change(connection, requireNonNull(transfer).to(existing.get()));
                } else {
                    make(connection, requireNonNull(transfer));
                }
            });
            dialect.unlock(connection, written);
        } catch (SQLException fault) {
            throw failure("publish to", fault);
        }
    }

    private void change(Connection connection, Transfer rows) throws SQLException, JobException {
        if (!definitions(columnsOfFields(connection, rows.table())).equals(definitions(rows.columns()))) {
            throw changed();
        }
        if (mode == Mode.REPLACE) {
            Sql.execute(connection, "DELETE FROM " + dialect.quote(rows.table()));
        }
        if (mode != Mode.UPSERT) {
            Sql.execute(connection, rows.insertAll());
            return;
        }
        if (keyFields.size() < schema.size()) {
            Sql.execute(connection, dialect.updateMatches(rows));
        }
        Sql.execute(connection, dialect.insertOthers(rows).toArray(String[]::new));
    }

    /** What the tasks checked values against. The database enforces NOT NULL by itself. */
    private static List<TableColumn> definitions(List<TableColumn> columns) {
        return columns.stream().map(column -> column.withNullable(true)).toList();
    }

    private void make(Connection connection, Transfer rows) throws SQLException, JobException {
        if (!rows.isNew()) {
            throw changed();
        }
        boolean isDirect = dialect.undoesCreate(connection);
        TableName table = isDirect ? written : area.tables().draft();
        Sql.execute(
                connection,
                create(connection, table, !keyFields.isEmpty()),
                rows.to(table).insertAll());
        if (!isDirect) {
            Sql.execute(connection, dialect.rename(table, written));
        }
    }

    private JobException changed() {
        return new JobException("the table " + written + " was altered or dropped while the job ran; run it again");
    }

    @Override
    public void discard() throws IOException {
        try {
            area.close();
        } catch (SQLException fault) {
            throw database.failure("drop the staging tables of " + written, fault);
        }
    }

    private JobException failure(String action, SQLException fault) {
        return area.tables().blame(database.failure(action + " the table " + written, fault), written.name());
    }

    @Override
    public String destination() {
        return "table " + written + " in " + database;
    }
}
