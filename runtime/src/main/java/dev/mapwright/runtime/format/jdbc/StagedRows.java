package dev.mapwright.runtime.format.jdbc;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import java.net.URL;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;

/**
 * The staging tables of one output.
 *
 * @param url the database that holds them
 * @param prefix what their names start with
 */
record StagedRows(String url, TableName prefix) {
    /** The column that tells which task attempt wrote a row. */
    static final String ATTEMPT = "mapwright_attempt";

    private static final Setting<String> URL = Setting.text("jdbc.staging.url");
    private static final Setting<String> SCHEMA = Setting.text("jdbc.staging.schema");
    private static final Setting<String> PREFIX = Setting.text("jdbc.staging.prefix");

    static StagedRows of(Configuration settings) {
        return new StagedRows(
                URL.get(settings), new TableName(SCHEMA.find(settings).orElse(null), PREFIX.get(settings)));
    }

    void store(Configuration settings) {
        URL.set(settings, url);
        PREFIX.set(settings, prefix.name());
        if (prefix.schema() != null) {
            SCHEMA.set(settings, prefix.schema());
        }
    }

    /** The rows of every attempt. */
    TableName rows() {
        return prefix.sibling(prefix.name() + "_rows");
    }

    /** For each task, the one attempt that counts. */
    TableName commits() {
        return prefix.sibling(prefix.name() + "_done");
    }

    /** A new table while it is filled, where it cannot be made in a transaction. */
    TableName draft() {
        return prefix.sibling(prefix.name() + "_next");
    }

    static long taskNumber(TaskAttemptID attempt) {
        return 2L * attempt.getTaskID().getId() + (attempt.getTaskType() == TaskType.MAP ? 0 : 1);
    }

    static long attemptNumber(TaskAttemptID attempt) {
        return taskNumber(attempt) << (Integer.SIZE - 1) | attempt.getId();
    }

    /** The same fault, told of the table that the user knows. */
    JobException blame(JobException fault, String table) {
        return new JobException(
                requireNonNull(fault.getMessage()).replace(rows().name(), table).replace(draft().name(), table));
    }
}
