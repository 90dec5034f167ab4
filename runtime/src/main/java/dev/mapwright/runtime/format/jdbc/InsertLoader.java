package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.Utf8;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads rows with JDBC's batches, which the MariaDB driver sends in bulk. */
final class InsertLoader implements BatchLoader {
    private final Connection connection;
    private final Dialect dialect;
    private final ColumnKind[] kinds;
    private final int[] nullTypes;
    private final long attempt;
    private final PreparedStatement insert;

    InsertLoader(Connection connection, Dialect dialect, TableName staging, List<TableColumn> columns, long attempt)
            throws SQLException {
        this.connection = connection;
        this.dialect = dialect;
        this.attempt = attempt;
        kinds = columns.stream().map(TableColumn::kind).toArray(ColumnKind[]::new);
        nullTypes = Arrays.stream(kinds)
                .mapToInt(kind -> kind == ColumnKind.BINARY ? Types.VARBINARY : Types.VARCHAR)
                .toArray();
        insert = connection.prepareStatement("INSERT INTO " + dialect.quote(staging) + " (" + dialect.names("", columns)
                + ", " + StagedRows.ATTEMPT + ") VALUES (" + "?, ".repeat(kinds.length) + "?)");
    }

    @Override
    public void accept(int column, @Nullable Utf8 text) throws SQLException {
        if (text == null) {
            insert.setNull(column + 1, nullTypes[column]);
        } else {
            dialect.bind(insert, column + 1, kinds[column], text);
        }
    }

    @Override
    public void endRow() throws SQLException {
        insert.setLong(kinds.length + 1, attempt);
        insert.addBatch();
    }

    @Override
    public void flush() throws SQLException, JobException {
        Sql.inTransaction(connection, () -> {
            insert.executeBatch();
            // Even in strict mode, MariaDB only warns of some changes to a value.
            SQLWarning warning = insert.getWarnings();
            if (warning != null) {
                throw warning;
            }
        });
    }
}
