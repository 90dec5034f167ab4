package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.JobException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Staging tables beside the user's table. One session stays open for the whole run, to show that it is alive. */
final class ServerStaging implements StagingArea {
    private static final int PING_SECONDS = 60;

    private final RunId run = RunId.next();
    private final Dialect dialect;
    private final StagedRows tables;
    private final Database database;
    private final Connection session;
    private final ScheduledExecutorService pings = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "database keep-alive");
        thread.setDaemon(true);
        return thread;
    });

    ServerStaging(Database database, TableName table) throws JobException {
        this.database = database;
        dialect = database.dialect();
        session = database.connect(Dialect.Access.WRITE);
        tables = new StagedRows(database.url(), table.sibling(run.toString()));
    }

    @Override
    public void open() throws SQLException {
        dialect.holdRun(session, run);
        for (String name : dialect.tablesBeside(session, tables.prefix(), RunId.PREFIX + "%")) {
            Optional<RunId> owner = RunId.ownerOf(name);
            if (owner.isPresent() && dialect.isDead(session, owner.get())) {
                dropLeftOver(tables.prefix().sibling(name));
            }
        }
    }

    private void dropLeftOver(TableName table) {
        try {
            Sql.execute(session, "DROP TABLE " + dialect.quote(table));
        } catch (SQLException notOurs) {
            // Another run dropped it first, or it is another user's to drop.
        }
    }

    /** Servers and firewalls cut a connection that stays idle. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void startWaiting() {
        pings.scheduleWithFixedDelay(this::ping, PING_SECONDS, PING_SECONDS, TimeUnit.SECONDS);
    }

    private synchronized void ping() {
        try {
            if (!pings.isShutdown() && !session.isValid(0)) {
                pings.shutdown();
            }
        } catch (SQLException lost) {
            pings.shutdown(); // Publishing will report it.
        }
    }

    @Override
    public synchronized void stopWaiting() {
        pings.shutdown();
    }

    @Override
    public StagedRows tables() {
        return tables;
    }

    @Override
    public Connection staging() {
        return session;
    }

    @Override
    public boolean hasDatabase() {
        return true;
    }

    @Override
    public Connection target() {
        return session;
    }

    @Override
    public void close() throws SQLException, JobException {
        stopWaiting();
        try (session;
                Connection connection =
                        session.isValid(PING_SECONDS) ? session : database.connect(Dialect.Access.WRITE)) {
            for (TableName table : List.of(tables.rows(), tables.commits(), tables.draft())) {
                if (dialect.exists(connection, table)) {
                    Sql.execute(connection, "DROP TABLE " + dialect.quote(table));
                }
            }
        }
    }
}
