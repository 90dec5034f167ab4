package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How every bundled database is written, and whole jobs on it. */
abstract class DatabaseContract extends ReadingContract {
    private static final List<String> BY_ID = List.of("id");

    /** Ends a run as its process's death would: its lock goes and its tables stay. */
    abstract void leaveDeadRun() throws Exception;

    @Test
    void everyTypeComesBackTheSame() throws Exception {
        Schema schema = CopyJob.schema(
                "s string",
                "i int",
                "l long",
                "d double",
                "m decimal(9,2)",
                "w decimal(38,10)",
                "b bool",
                "day date",
                "t timestamp",
                "raw bytes",
                "tags list<string>");
        String[] rows = {
            "tab\t line\r\n back\\N 'é😀\ufffd |2147483647|9223372036854775807|0.30000000000000004|9999999.99|1234567890123456789012345678.0123456789|true|9999-12-31|2027-03-14 02:30:00|AP8KXA==|[\"a\\\"b\",null]",
            "|-2147483648|-9223372036854775808|-123456.5|-0.10|0.0000000000|false|0001-01-01|1582-10-10 23:59:59.000001||[]",
            "null|".repeat(schema.size() - 1) + "null"
        };
        append("everything", schema, rows);
        append("everything", schema, rows);
        assertThat(read("everything", schema))
                .containsExactlyInAnyOrder(
                        Stream.of(rows, rows).flatMap(Stream::of).toArray(String[]::new));
    }

    @Test
    void awkwardNamesAreOnlyNames() throws Exception {
        Schema schema = CopyJob.schema("select long", "a \"b\" `c`; -- ? string", "größe int");
        String table = "\"Order. \"\"x\"\"`; DROP ?\"";
        write(table, schema, "upsert", List.of("select"), "1|a|2");
        write(table, schema, "upsert", List.of("select"), "1|b|3");
        assertThat(read(table, schema)).containsExactly("1|b|3");
    }

    @Test
    void replaceKeepsTheTableAndItsOtherColumns() throws Exception {
        sql(
                "CREATE TABLE stock (id BIGINT, name VARCHAR(9), note VARCHAR(9) DEFAULT 'fresh')",
                "INSERT INTO stock VALUES (1, 'a', 'old')");
        write("stock", PAIRS, "replace", List.of(), "2|b");
        assertThat(read("stock", CopyJob.schema("id long", "note string"))).containsExactly("2|fresh");
        write("stock", PAIRS, "replace", List.of());
        assertThat(read("stock", PAIRS)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "PRIMARY KEY"})
    void upsertKeepsWhatItDoesNotWrite(String index) throws Exception {
        String table = "prices" + index.length();
        sql(
                "CREATE TABLE " + table + " (id BIGINT " + index + ", name VARCHAR(9), note VARCHAR(9))",
                "INSERT INTO " + table + " VALUES (1, 'a', 'kept'), (2, 'b', 'alone')");
        write(table, PAIRS, "upsert", BY_ID, "1|null", "3|c");
        write(table, CopyJob.schema("id long"), "upsert", BY_ID, "3", "4");
        assertThatThrownBy(() -> write(table, PAIRS, "upsert", BY_ID, "5|x", "2|y", "5|z"))
                .hasMessageContaining("the table " + table + " has the key id = \"5\"");
        assertThatThrownBy(() -> write(table, PAIRS, "upsert", BY_ID, "null|x"))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContaining("must not be null");
        assertThat(read(table, CopyJob.schema("id long", "name string", "note string")))
                .containsExactly("1|null|kept", "2|b|alone", "3|c|null", "4|null|null");
    }

    @Test
    void aNewTablesKeyTellsSimilarStringsApart() throws Exception {
        write("words", PAIRS, "upsert", List.of("name", "id"), "1|a", "1|A", "1|a ");
        assertThatThrownBy(() -> append("words", PAIRS, "2|b", "1|A"))
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith("cannot publish to the table words");
        assertThat(read("words", PAIRS)).containsExactly("1|A", "1|a", "1|a ");
    }

    @Test
    void aFailedReplaceLeavesTheOldRows() throws Exception {
        sql(
                "CREATE TABLE positive (id BIGINT CHECK (id > 0), name VARCHAR(9))",
                "INSERT INTO positive VALUES (1, 'old')");
        assertThatThrownBy(() -> write("positive", PAIRS, "replace", List.of(), "2|new", "-1|new"))
                .isInstanceOf(JobException.class)
                .hasMessageContaining("the table positive");
        assertThat(read("positive", PAIRS)).containsExactly("1|old");
    }

    @Test
    void onlyTheLastCommittedAttemptOfEachTaskCounts() throws Exception {
        try (Staged run = new Staged("retried", PAIRS, "upsert", BY_ID)) {
            run.write(0, 0, "1|died")
                    .write(0, 1, "1|won", "2|won")
                    .write(0, 2, "1|twin", "2|twin")
                    .commit(0, 1);
            run.write(1, 0, "3|lost after its commit")
                    .commit(1, 0)
                    .write(1, 1000, "3|again")
                    .commit(1, 1000)
                    .commit(1, 1000);
            assertThat(exists("retried")).isFalse();
            run.publish();
        }
        assertThat(read("retried", PAIRS)).containsExactly("1|won", "2|won", "3|again");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "VARCHAR(3)|string|é😀x|abcd|too long", "DECIMAL(5,2)|decimal(9,3)|1.250|1.255|rounded",
                        "DECIMAL(5,2)|long|999|1000|out of range",
                "INTEGER|double|2.0|2.5|2.5", "INTEGER|string|12|1.5|1.5",
                        "DATE|timestamp|2027-01-02 00:00:00|2027-01-02 00:00:01|time of day",
                "DOUBLE PRECISION|long|9007199254740992|9007199254740993|rounded",
                        "INTEGER NOT NULL|int|1|null|must not be null"
            })
    void aValueThatTheColumnWouldChangeIsABadRecord(String column, String type, String good, String bad, String cause)
            throws Exception {
        sql("DROP TABLE IF EXISTS narrow", "CREATE TABLE narrow (v " + column + ")");
        Schema schema = CopyJob.schema("v " + type);
        append("narrow", schema, good);
        assertThatThrownBy(() -> append("narrow", schema, good, bad))
                .isInstanceOf(BadRecordException.class)
                .hasMessageContainingAll("the column v (", "the table narrow", cause);
        assertThat(read("narrow", schema)).containsExactly(good);
    }

    @Test
    void aTableThatCannotTakeTheFieldsIsRefusedBeforeTheJob() throws Exception {
        sql("CREATE TABLE counts (id BIGINT)");
        assertThatThrownBy(() -> append("counts", PAIRS))
                .hasMessageStartingWith("the table counts has no column \"name\"");
        assertThatThrownBy(() -> append("counts", CopyJob.schema("id date")))
                .hasMessageStartingWith("the field id is of type date");
    }

    @Test
    void aTableThatWasAlteredMeanwhileIsNotPublishedTo() throws Exception {
        try (Staged run = new Staged("moving", CopyJob.schema("v double"), "append", List.of())) {
            sql("CREATE TABLE moving (v INTEGER)");
            assertThatThrownBy(() -> run.write(0, 0, "1.5").commit(0, 0).publish())
                    .hasMessageContaining("was altered");
        }
    }

    @Test
    void aLaterRunRemovesOnlyWhatDeadRunsStaged() throws Exception {
        try (Staged live = new Staged("patient", PAIRS, "append", List.of())) {
            live.write(0, 0, "1|a").commit(0, 0);
            List<String> own = staged();
            leaveDeadRun();
            assertThat(staged()).hasSizeGreaterThan(own.size());
            append("patient", PAIRS, "2|b");
            assertThat(staged()).isEqualTo(own);
            live.publish();
        }
        assertThat(read("patient", PAIRS)).containsExactly("1|a", "2|b");
    }

    @Test
    void runsThatReplaceOneTableDoNotMix() throws Exception {
        for (int round = 0; round < 3; round++) {
            try (Staged first = new Staged("contested", PAIRS, "replace", List.of());
                    Staged second = new Staged("contested", PAIRS, "replace", List.of())) {
                first.write(0, 0, pairs(3000)).commit(0, 0);
                second.write(0, 0, pairs(2000)).commit(0, 0);
                ExecutorService threads = Executors.newFixedThreadPool(2);
                for (Future<Staged> done : threads.invokeAll(Stream.of(first, second)
                        .<Callable<Staged>>map(run -> () -> {
                            run.publish();
                            return run;
                        })
                        .toList())) {
                    done.get();
                }
                threads.shutdown();
            }
            assertThat(read("contested", PAIRS).size()).isIn(2000, 3000);
        }
    }

    @Test
    void aJobReadsAndReplacesOneTableInParallel() throws Exception {
        String[] rows = pairs(45_000);
        append("looped", PAIRS, rows);
        CopyJob job = new CopyJob(PAIRS, fromTable("looped", "id"), toTable("looped", "replace"));
        job.getConf().setInt(MRJobConfig.NUM_MAPS, 4);
        job.getConf().setInt("mapreduce.local.map.tasks.maximum", 4);
        StringWriter jobXml = new StringWriter();
        RunResult result = job.execute(Arguments.NONE, new RunListener() {
            @Override
            public void submitted(Job submitted) {
                submitted.getConfiguration().forEach(entry -> jobXml.append(entry.toString()));
            }
        });
        assertThat(result.failure()).isNull();
        assertThat(result.jobs().get(0).splits()).isEqualTo(4);
        assertThat(result.written()).isEqualTo(rows.length);
        assertThat(jobXml.toString()).contains("looped").doesNotContain(TestServer.PASSWORD);
        assertThat(read("looped", PAIRS)).isEqualTo(Stream.of(rows).sorted().toList());
    }

    @Test
    void aFailedJobLeavesNoTable() throws Exception {
        append("mixed", PAIRS, "1|10", "2|20", "3|thirty");
        CopyJob job = new CopyJob(
                CopyJob.schema("id long", "name int"), fromTable("mixed", "id"), toTable("cleaned", "append"));
        assertThat(job.failure()).contains("table mixed", "thirty");
        assertThat(exists("cleaned")).isFalse();
        job.with(workflow -> workflow.skipBadRecords(1)).succeed();
        assertThat(read("cleaned", PAIRS)).containsExactly("1|10", "2|20");
    }
}
