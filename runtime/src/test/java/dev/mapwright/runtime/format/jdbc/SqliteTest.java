package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.task.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SqliteTest extends DatabaseContract {
    @Override
    String url() {
        return "jdbc:sqlite:" + folder.resolve("my data.db");
    }

    @Override
    Map<Setting<String>, String> login() {
        return Map.of(Database.URL, url());
    }

    @Override
    Connection connect() throws SQLException {
        return DriverManager.getConnection(url());
    }

    @BeforeEach
    void makeFile() throws SQLException {
        connect().close();
    }

    @Override
    List<String> staged() {
        return List.of(folder.toFile().list((parent, name) -> name.contains("mapwright")));
    }

    @Override
    void leaveDeadRun() throws IOException {
        Path left = Files.createDirectory(folder.resolve("." + RunId.next()));
        Files.createFile(left.resolve("owner.db"));
        Files.createFile(left.resolve("rows.db"));
    }

    @Test
    void looseValuesAreReadStrictly() throws Exception {
        sql(
                "CREATE TABLE loose (n INTEGER, m DECIMAL(9,2), d DATE, s TEXT)",
                "INSERT INTO loose VALUES (1, 19.99, '2027-03-01', 5), ('many', 0.1 + 0.2, 1800000000, CAST(x'ff' AS TEXT)), (2.5, 3, '2027-02-30', x'41'), (9, '', '', '')");
        JobConf settings =
                reading(Database.TABLE, "loose", CopyJob.schema("n int", "m decimal(9,2)", "d date", "s string"));
        JdbcInputFormat.SPLIT_BY.set(settings, "n");
        assertThat(read(settings))
                .containsExactly(
                        "1|19.99|2027-03-01|5", "9|null|null|", "bad n|3.00|bad d|A", "bad n|bad m|bad d|bad s");
    }

    @Test
    void aLargeRealIsReadAsTheWholeNumberThatItIs() throws Exception {
        sql("CREATE TABLE large (r REAL)", "INSERT INTO large VALUES (4611686018427387904.0)");
        assertThat(read("large", CopyJob.schema("r long"))).containsExactly(Long.toString(1L << 62));
    }

    @Test
    void affinityNeverChangesAValue() throws Exception {
        sql("CREATE TABLE affine (n NUMERIC, free, u UUID)");
        Schema schema = CopyJob.schema("n decimal(38,2)", "free string", "u string");
        append("affine", schema, "9007199254740993.00|007|a-1");
        assertThat(read("affine", schema)).containsExactly("9007199254740993.00|007|a-1");
        assertThatThrownBy(() -> append("affine", schema, "9007199254740993.01|a|a"))
                .hasMessageContaining("rounded");
        assertThatThrownBy(() -> append("affine", schema, "1|a|007")).hasMessageContaining("turned into a number");
    }

    @Test
    void keysCompareAsTheTableCompares() throws Exception {
        sql("CREATE TABLE caseless (id INTEGER, name TEXT COLLATE NOCASE)");
        assertThatThrownBy(() -> write("caseless", PAIRS, "upsert", List.of("name"), "1|a", "2|A"))
                .hasMessageContaining("more than one row");
    }

    @Test
    void onlyAPublishedRunMakesTheFile() throws Exception {
        JobConf settings = reading(Database.TABLE, "t", PAIRS);
        Database.URL.set(settings, "jdbc:sqlite:target/absent.db");
        assertThatThrownBy(() -> read(settings)).hasMessageEndingWith("absent.db does not exist");
        assertThat(Path.of("target/absent.db")).doesNotExist();

        Path made = folder.resolve("made.db");
        append("seed", PAIRS, "1|x");
        Consumer<Output> output = toTable("t", "append").andThen(to -> to.set(Database.URL, "jdbc:sqlite:" + made));
        assertThat(new CopyJob(CopyJob.schema("name int"), fromTable("seed", "id"), output).failure())
                .contains("\"x\"");
        assertThat(made).doesNotExist();
        new CopyJob(PAIRS, fromTable("seed", "id"), output).succeed();
        Database.URL.set(settings, "jdbc:sqlite:" + made.toUri());
        assertThat(read(settings)).containsExactly("1|x");
    }
}
