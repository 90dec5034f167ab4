package dev.mapwright.bench.data;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;

/**
 * A data set. Its name is its folder and its name in SQL.
 *
 * @param columns names and types that Spark and DuckDB both accept, with a comma and a space between columns
 */
public record Table(String name, Format format, String columns, Maker maker) {
    /** Fills an empty folder. */
    @FunctionalInterface
    public interface Maker {
        void make(Path folder, DataFolder data) throws IOException, SQLException;
    }
}
