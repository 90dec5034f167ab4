package dev.mapwright.runtime.format.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** The rows of one range, as the database streams them. A value is parsed when it is asked for. */
final class JdbcRows extends InputRows {
    private static final int ROWS_PER_FETCH = 2000;

    private final Database database;
    private final KeyRange range;
    private final String source;
    private final Configuration settings;
    private final List<InputField> fields;
    private final ColumnValue[] values;
    private final Connection connection;
    private @Nullable ResultSet rows;
    private long count;
    private int leftInBlock;
    private boolean isFinished;
    private boolean wasNull;

    JdbcRows(TaskAttemptContext context, KeyRange range) throws JobException {
        this.range = range;
        settings = context.getConfiguration();
        database = Database.of(context);
        source = Source.nameOf(settings);
        fields = RowInputFormat.FIELDS.get(settings);
        values = new ColumnValue[fields.size()];
        for (int field = 0; field < values.length; field++) {
            values[field] = new ColumnValue(fields.get(field), database.dialect());
        }
        connection = database.connect(Dialect.Access.READ);
    }

    @Override
    public boolean nextBlock() throws IOException {
        if (rows == null) {
            try {
                start();
            } catch (SQLException fault) {
                throw database.failure("read " + source, fault);
            }
        }
        leftInBlock = ROWS_PER_FETCH;
        return !isFinished;
    }

    private void start() throws SQLException, JobException {
        Source described = new Source(database, connection, settings);
        Source.Selection selection = described.selection(fields, range);
        for (int field = 0; field < values.length; field++) {
            if (fields.get(field).isUsed()) {
                TableColumn column = described.column(fields.get(field));
                values[field].readFrom(selection.columns().indexOf(column) + 1, column.kind());
            }
        }
        rows = selection.query().run(connection, database.dialect(), ROWS_PER_FETCH);
    }

    @Override
    public boolean next() throws IOException {
        if (leftInBlock == 0 || isFinished) {
            return false;
        }
        try {
            ResultSet current = requireNonNull(rows);
            isFinished = !current.next();
            if (isFinished) {
                return false;
            }
            leftInBlock--;
            count++;
            for (ColumnValue value : values) {
                value.fetch(current);
            }
            return true;
        } catch (SQLException fault) {
            throw database.failure("read " + source, fault);
        }
    }

    @Override
    public float progress() {
        return isFinished ? 1 : 0;
    }

    @Override
    public RecordPlace place() {
        return new RecordPlace(
                Database.TABLE.find(settings).map(table -> "table " + table).orElse("query")
                        + (range.isEverything() ? "" : " (" + range + ")"),
                count - 1,
                IntStream.range(0, values.length)
                        .filter(field -> fields.get(field).isUsed())
                        .mapToObj(field -> fields.get(field).name() + "=" + values[field].describe())
                        .collect(joining(", ")));
    }

    private boolean load(int field) {
        wasNull = !values[field].load();
        return !wasNull;
    }

    @Override
    public @Nullable Utf8 getString(int field) {
        return load(field) ? values[field].parser().text() : null;
    }

    @Override
    public int getInt(int field) {
        return load(field) ? values[field].parser().parseInt(true) : 0;
    }

    @Override
    public long getLong(int field) {
        return load(field) ? values[field].parser().parseLong(true) : 0;
    }

    @Override
    public double getDouble(int field) {
        return load(field) ? values[field].parser().parseDouble(true) : 0;
    }

    @Override
    public @Nullable Decimal getDecimal(int field) {
        return load(field) ? values[field].parser().parseDecimal(true) : null;
    }

    @Override
    public boolean getBool(int field) {
        return load(field) && values[field].parser().parseBool();
    }

    @Override
    public int getDate(int field) {
        return load(field) ? values[field].parser().parseDate() : 0;
    }

    @Override
    public long getTimestamp(int field) {
        return load(field) ? values[field].parser().parseTimestamp() : 0;
    }

    @Override
    public @Nullable Bytes getBytes(int field) {
        return load(field) ? values[field].bytes() : null;
    }

    @Override
    public @Nullable ValueList getList(int field) {
        return load(field) ? values[field].parser().parseList() : null;
    }

    @Override
    public boolean wasNull() {
        return wasNull;
    }

    @Override
    public void close() throws IOException {
        try {
            if (isFinished) {
                connection.close();
            } else {
                database.dialect().abandon(connection);
            }
        } catch (SQLException fault) {
            throw database.failure("finish reading " + source, fault);
        }
    }
}
