package dev.mapwright.runtime.format.jdbc;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Records which attempt of each task counts. A later commit of a task takes the place of an earlier one. */
final class AttemptCommitter extends OutputCommitter {
    @Override
    public void setupJob(JobContext context) {}

    @Override
    public void setupTask(TaskAttemptContext context) {}

    @Override
    public boolean needsTaskCommit(TaskAttemptContext context) {
        return true;
    }

    @Override
    public void commitTask(TaskAttemptContext context) throws IOException {
        Database database = Database.of(context);
        StagedRows tables = StagedRows.of(context.getConfiguration());
        String commits = database.dialect().quote(tables.commits());
        long task = StagedRows.taskNumber(context.getTaskAttemptID());
        long attempt = StagedRows.attemptNumber(context.getTaskAttemptID());
        // Each statement is its own transaction: in one, MariaDB's gap locks would deadlock tasks that end together.
        try (Connection connection = database.at(tables.url()).connect(Dialect.Access.WRITE);
                Statement statement = connection.createStatement()) {
            if (statement.executeUpdate("UPDATE " + commits + " SET attempt = " + attempt + " WHERE task = " + task)
                    == 0) {
                statement.executeUpdate("INSERT INTO " + commits + " VALUES (" + task + ", " + attempt + ")");
            }
        } catch (SQLException fault) {
            throw database.failure(
                    "commit a task's rows for the table " + Database.TABLE.get(context.getConfiguration()), fault);
        }
    }

    /** The attempt's rows are never published, and go with the staging table. */
    @Override
    public void abortTask(TaskAttemptContext context) {}
}
