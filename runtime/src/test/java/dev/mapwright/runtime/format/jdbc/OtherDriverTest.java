package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.row.Schema;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

/** DuckDB stands for a database that has no dialect of its own. */
class OtherDriverTest extends DatabaseFixture {
    @Override
    String url() {
        return "jdbc:duckdb:" + folder.resolve("other.duckdb");
    }

    @Override
    Map<Setting<String>, String> login() {
        return Map.of(Database.URL, url());
    }

    @Override
    Connection connect() throws SQLException {
        return DriverManager.getConnection(url());
    }

    @Test
    void standardSqlIsEnough() throws Exception {
        Schema schema = CopyJob.schema("id long", "name string", "price decimal(9,2)", "day date", "seen timestamp");
        write(
                "items",
                schema,
                "replace",
                List.of("id"),
                "1|a|1.50|2027-03-14|2027-03-15 02:30:00",
                "2|null|null|null|null");
        write("items", schema, "upsert", List.of("id"), "2|b|null|null|null", "3|c|null|null|null");
        JobConf settings = reading(Database.TABLE, "items", schema);
        JdbcInputFormat.SPLIT_BY.set(settings, "id");
        RowInputFormat.SAMPLE_SPLITS.set(settings, 2L);
        assertThat(read(settings))
                .containsExactly("1|a|1.50|2027-03-14|2027-03-15 02:30:00", "2|b|null|null|null", "3|c|null|null|null");
    }

    @Test
    void driversComeFromTheJobsClassLoader() {
        JobConf settings = reading(Database.TABLE, "items", PAIRS);
        settings.setClassLoader(ClassLoader.getPlatformClassLoader());
        assertThatThrownBy(() -> read(settings)).hasMessageStartingWith("no JDBC driver takes the url jdbc:duckdb:");
    }
}
