package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;

/** Where one run keeps its staging tables. Opening it removes those of dead runs, and closing it removes its own. */
interface StagingArea {
    void open() throws SQLException, IOException;

    /** The tables' names, and the url by which tasks reach them. */
    StagedRows tables();

    /** A connection that can make and change the staging tables. */
    Connection staging();

    /** False while the database is a file that is yet to be made. */
    boolean hasDatabase();

    /** A connection that sees both the staging tables and the user's. */
    Connection target() throws SQLException, JobException;

    /** No connection is used from now until {@link #stopWaiting}. */
    default void startWaiting() {}

    default void stopWaiting() {}

    /** Also right after an {@link #open} that failed. */
    void close() throws SQLException, IOException;
}
