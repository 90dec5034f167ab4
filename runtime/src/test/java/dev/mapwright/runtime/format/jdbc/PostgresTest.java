package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.Parameters;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class PostgresTest extends ServerContract {
    @Override
    TestServer start() throws Exception {
        return TestServer.postgres();
    }

    @Override
    String billionsOfRows() {
        return "SELECT generate_series(1, 9000000000) AS id";
    }

    @Test
    void itsOwnTypesAreReadAndWritten() throws Exception {
        sql("CREATE TABLE own (u UUID, j JSONB, z TIMESTAMPTZ, n NUMERIC, a INTEGER[], g TEXT[][])");
        Schema written = CopyJob.schema("u string", "j list<int>", "z timestamp", "n decimal(20,9)");
        String row = "123e4567-e89b-12d3-a456-426614174000|[1,2]|2027-03-14 02:30:00|1.123456789";
        append("Own", written, row);
        sql("UPDATE own SET a = '{1,NULL}', g = '{{a},{\"b c\"}}' WHERE z = '2027-03-14 02:30:00+00'");
        assertThat(read("OWN", written)).containsExactly(row);
        assertThat(read("own", CopyJob.schema("a list<int>", "g list<list<string>>")))
                .containsExactly("[1,null]|[[\"a\"],[\"b c\"]]");
        assertThatThrownBy(() -> append("own", CopyJob.schema("u string"), "no uuid"))
                .hasMessageContainingAll("the table own", "column u", "uuid")
                .hasMessageNotContaining("mapwright");
        assertThatThrownBy(() -> append("texts", PAIRS, "1|a\0b"))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining("NUL");
        assertThatThrownBy(() -> append("é".repeat(32), PAIRS)).hasMessageContaining("longer than");
    }

    @Test
    void itsOwnQuotesAndOperatorsAreLeftAlone() throws Exception {
        JobConf settings = reading(
                JdbcInputFormat.QUERY,
                "SELECT 1 AS id, $$ $A ' $$ || $x$ $A; $x$ || E'\\'$A' AS name /* a /* $B */ $B */ WHERE '{\"k\":1}'::jsonb ? $A",
                PAIRS);
        Parameters.bind(settings, "A", FieldType.STRING, "k");
        assertThat(read(settings)).containsExactly("1| $A '  $A; '$A");
    }
}
