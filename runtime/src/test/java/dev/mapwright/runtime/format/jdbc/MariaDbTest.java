package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class MariaDbTest extends ServerContract {
    @Override
    TestServer start() throws Exception {
        return TestServer.mariaDb();
    }

    @Override
    String billionsOfRows() {
        return "SELECT seq AS id FROM seq_1_to_9000000000";
    }

    @Test
    void aMySqlUrlWorks() throws Exception {
        JobConf settings = reading(JdbcInputFormat.QUERY, "SELECT 1 AS id, 'it\\'s $A' AS name # $A", PAIRS);
        Database.URL.set(settings, url().replace("mariadb", "mysql"));
        assertThat(read(settings)).containsExactly("1|it's $A");
    }

    @Test
    void itsOwnTypesAreReadAndWritten() throws Exception {
        sql(
                "CREATE TABLE own (u TINYINT UNSIGNED, f TINYINT(1), b BIT(1), t TINYTEXT, d DATE, m DOUBLE(6,2), l VARCHAR(5) CHARACTER SET latin1)");
        Schema schema = CopyJob.schema("u int", "f int", "b bool", "t string", "m double");
        append("own", schema, "255|7|true|é|1.25");
        assertThat(read("own", schema)).containsExactly("255|7|true|é|1.25");
        for (String row : List.of("-1|0|true|a|1.0", "256|0|true|a|1.0", "1|0|true|a|1.255")) {
            assertThatThrownBy(() -> append("own", schema, row)).isInstanceOf(BadRecordException.class);
        }
        for (String tooLong : List.of("é".repeat(128), "a" + " ".repeat(255))) {
            assertThatThrownBy(() -> append("own", CopyJob.schema("t string"), "fits", tooLong, "fits"))
                    .hasMessageContainingAll("the table own", "column", "row 2");
        }
        assertThatThrownBy(() -> append("own", CopyJob.schema("l string"), "😀"))
                .hasMessageContaining("`own`.`l`");
        sql("UPDATE own SET d = '0000-00-00'");
        assertThat(read("own", CopyJob.schema("d date"))).containsExactly("bad d");
    }

    @Test
    void aDateThatNeverWasIsABadRecord() throws Exception {
        sql(
                "CREATE TABLE lax (d DATE, t DATETIME)",
                "INSERT INTO lax VALUES ('2027-00-10', '2027-01-00 10:00:00'), ('0000-00-00', '0000-00-00')");
        assertThat(read("lax", CopyJob.schema("d date", "t timestamp"))).containsExactly("bad d|bad t", "bad d|bad t");
    }

    @Test
    void keysCompareAsTheTableCompares() throws Exception {
        sql("CREATE TABLE caseless (id BIGINT, name TEXT COLLATE utf8mb4_general_ci)");
        assertThatThrownBy(() -> write("caseless", PAIRS, "upsert", List.of("name"), "1|a", "2|A"))
                .hasMessageContaining("more than one row");
    }

    @Test
    void aTableWithoutTransactionsIsRefused() throws Exception {
        sql("CREATE TABLE plain (id BIGINT, name TEXT) ENGINE=MyISAM");
        assertThatThrownBy(() -> append("plain", PAIRS)).hasMessageContaining("MyISAM");
    }
}
