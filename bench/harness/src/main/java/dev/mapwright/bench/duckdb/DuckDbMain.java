package dev.mapwright.bench.duckdb;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs each argument as a statement in an in-memory DuckDB with a thread for each core. */
public final class DuckDbMain {
    private DuckDbMain() {}

    public static void main(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("SET autoinstall_known_extensions = false");
            statement.execute("SET threads = " + Runtime.getRuntime().availableProcessors());
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
