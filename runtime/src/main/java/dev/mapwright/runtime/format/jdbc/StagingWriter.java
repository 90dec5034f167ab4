package dev.mapwright.runtime.format.jdbc;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** Stores one task attempt's rows in the staging table, in batches of bounded size. It connects at its first row. */
final class StagingWriter extends RecordWriter<NullWritable, Bytes> {
    private static final int MAX_BATCH_ROWS = 10_000;
    private static final int MAX_BATCH_BYTES = 1 << 20;

    private final TaskAttemptContext context;
    private final Database database;
    private final StagedRows tables;
    private final Utf8 cell = new Utf8();
    private @Nullable Connection connection;
    private @Nullable BatchLoader loader;
    private int rows;
    private long bytes;

    StagingWriter(TaskAttemptContext context) throws JobException {
        this.context = context;
        database = Database.of(context);
        tables = StagedRows.of(context.getConfiguration());
    }

    @Override
    public void write(NullWritable nothing, Bytes record) throws IOException {
        try {
            if (loader == null) {
                connection = database.at(tables.url()).connect(Dialect.Access.WRITE);
                loader = database.dialect()
                        .loader(
                                connection,
                                tables.rows(),
                                JdbcOutputFormat.TABLE_COLUMNS.get(context.getConfiguration()),
                                StagedRows.attemptNumber(context.getTaskAttemptID()));
            }
            CellWriter.read(record, cell, loader);
            loader.endRow();
            bytes += record.length();
            if (++rows == MAX_BATCH_ROWS || bytes >= MAX_BATCH_BYTES) {
                flush();
            }
        } catch (SQLException fault) {
            throw failure(fault);
        }
    }

    private void flush() throws SQLException, IOException {
        if (rows > 0) {
            rows = 0;
            bytes = 0;
            requireNonNull(loader).flush();
        }
    }

    @Override
    public void close(TaskAttemptContext ignored) throws IOException {
        Connection open = connection;
        try (open) {
            flush();
        } catch (SQLException fault) {
            throw failure(fault);
        }
    }

    private JobException failure(SQLException fault) {
        String table = Database.TABLE.get(context.getConfiguration());
        return tables.blame(database.failure("write to the table " + table, fault), table);
    }
}
