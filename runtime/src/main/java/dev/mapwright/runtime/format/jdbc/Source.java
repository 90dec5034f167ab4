package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Parameters;
import dev.mapwright.runtime.input.InputField;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The table or query that an input reads, and the columns of its fields. */
final class Source {
    private static final int LARGE_TABLE_ROWS = 200_000;

    private final Dialect dialect;
    private final String name;
    private final @Nullable BoundQuery query;
    private final BoundQuery from;
    private final List<TableColumn> columns;

    Source(Database database, Connection connection, Configuration settings) throws SQLException, JobException {
        dialect = database.dialect();
        name = nameOf(settings);
        Optional<String> written = JdbcInputFormat.QUERY.find(settings);
        if (written.isPresent()) {
            query = BoundQuery.parse(written.get(), Parameters.of(settings), dialect);
            from = query.between("(", "\n) q");
        } else {
            query = null;
            TableName table = TableName.parse(Database.TABLE.get(settings))
                    .find(connection, dialect)
                    .orElseThrow(() -> new JobException(name + " does not exist in " + database));
            from = new BoundQuery(dialect.quote(table), List.of());
        }
        try (ResultSet none = select("*", " WHERE 1 = 0").run(connection, dialect, 0)) {
            columns = dialect.describe(none);
        }
    }

    static String nameOf(Configuration settings) {
        return JdbcInputFormat.QUERY.find(settings).isPresent()
                ? "the query"
                : "the table " + Database.TABLE.get(settings);
    }

    BoundQuery select(String what, String rest) {
        return from.between("SELECT " + what + " FROM ", rest);
    }

    TableColumn column(InputField field) throws JobException {
        return columns.get(TableColumn.find(
                columns, field.source(), name, "name the column of the field " + field.name() + " with from"));
    }

    /** The column of a name, or else of the field of that name. */
    TableColumn splitColumn(String splitBy, List<InputField> fields) throws JobException {
        String wanted = columns.stream().anyMatch(column -> column.name().equals(splitBy))
                ? splitBy
                : fields.stream()
                        .filter(field -> field.name().equals(splitBy))
                        .map(InputField::source)
                        .findFirst()
                        .orElse(splitBy);
        return columns.get(TableColumn.find(columns, wanted, name, "name one of them with split_by"));
    }

    /** A query that needs no range is run as it was written, because MariaDB drops the order of an inner one. */
    Selection selection(List<InputField> fields, KeyRange range) throws JobException {
        List<TableColumn> used = new ArrayList<>();
        for (InputField field : fields) {
            if (field.isUsed() && !used.contains(column(field))) {
                used.add(column(field));
            }
        }
        if (query != null && range.isEverything()) {
            return new Selection(query, columns);
        }
        return new Selection(range.restrict(select(used.isEmpty() ? "1" : dialect.names("", used), ""), dialect), used);
    }

    /** A query and the columns of its rows. */
    record Selection(BoundQuery query, List<TableColumn> columns) {}

    /** Whether it is worth several reducers. A query is not run to find out. */
    boolean isLargeTable(Connection connection) throws SQLException {
        if (query != null || !dialect.hasLimitClause()) {
            return false;
        }
        try (ResultSet row = select("1", " LIMIT 1 OFFSET " + LARGE_TABLE_ROWS).run(connection, dialect, 0)) {
            return row.next();
        }
    }
}
