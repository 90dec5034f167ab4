package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What databases with a server and a login add. */
abstract class ServerContract extends DatabaseContract {
    private TestServer server;

    abstract TestServer start() throws Exception;

    @BeforeAll
    void startServer() throws Exception {
        server = start();
    }

    @AfterAll
    void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    @Override
    String url() {
        return server.url();
    }

    @Override
    Connection connect() throws SQLException {
        return server.connect();
    }

    @Override
    void leaveDeadRun() throws SQLException {
        sql("CREATE TABLE " + RunId.next() + "_rows (id INTEGER)");
    }

    @Test
    void aSchemaCanBeNamed() throws Exception {
        sql("CREATE SCHEMA archive");
        append("archive.orders", PAIRS, "1|a");
        write("archive.orders", PAIRS, "upsert", List.of("id"), "1|b");
        assertThat(read("archive.orders", PAIRS)).containsExactly("1|b");
        assertThat(exists("orders")).isFalse();
    }

    @Test
    void aLoginThatFailsGetsOneMessageWithoutThePassword() {
        assertThat(failureWith(Database.PASSWORD_ENV, "TEST_WRONG_PASSWORD"))
                .startsWith(url().replaceFirst("\\?.*", "") + " refused the login")
                .contains(TestServer.USER)
                .doesNotContain(System.getenv("TEST_WRONG_PASSWORD"))
                .hasLineCount(1);
        assertThat(failureWith(Database.PASSWORD_ENV, "TEST_UNSET_PASSWORD"))
                .startsWith("the environment variable TEST_UNSET_PASSWORD");
        assertThat(failureWith(Database.URL, url() + "?password=" + TestServer.PASSWORD))
                .contains("url holds a password")
                .doesNotContain(TestServer.PASSWORD);
        assertThat(failureWith(Database.URL, url().replace("//", "//tester:" + TestServer.PASSWORD + "@")))
                .contains("url holds a password")
                .doesNotContain(TestServer.PASSWORD);
    }

    private String failureWith(Setting<String> setting, String value) {
        return new CopyJob(
                        PAIRS,
                        fromTable("any", "id").andThen(input -> input.set(setting, value)),
                        toTable("any", "append"))
                .failure();
    }

    @Test
    void narrowTypesAreChecked() throws Exception {
        sql("CREATE TABLE small (n SMALLINT, t TIMESTAMP(0) NULL, f FLOAT(24))");
        Schema schema = CopyJob.schema("n int", "t timestamp", "f double");
        append("small", schema, "-32768|2027-03-14 02:30:00|1234567.0", "1|null|0.1");
        for (String row : List.of("32768|null|null", "null|2027-01-01 00:00:00.5|null", "null|null|0.123456789")) {
            assertThatThrownBy(() -> append("small", schema, row)).isInstanceOf(BadRecordException.class);
        }
        assertThat(read("small", schema)).containsExactly("-32768|2027-03-14 02:30:00|1234567.0", "1|null|0.1");
    }

    @Test
    void theStartOfAHugeResultIsReadWithoutTheRest() throws Exception {
        JobConf settings = reading(JdbcInputFormat.QUERY, billionsOfRows(), CopyJob.schema("id long"));
        Database.readPassword(settings, settings.getCredentials());
        try (JdbcRows rows = new JdbcRows(attempt(settings, 0, 0), new KeyRange())) {
            assertThat(rows.nextBlock() && rows.next()).isTrue();
            assertThat(rows.getLong(0)).isEqualTo(1);
        }
    }

    abstract String billionsOfRows();
}
