package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Parameters;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.FieldType;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How every bundled database is read. */
abstract class ReadingContract extends DatabaseFixture {
    @Test
    void columnsAreFoundByNameAndUnusedOnesAreNotRead() throws Exception {
        sql(
                "CREATE TABLE people (person_id INTEGER, full_name VARCHAR(9), note VARCHAR(9))",
                "INSERT INTO people VALUES (1, 'Ada', 'x')");
        JobConf settings = settings(Database.TABLE, "people");
        RowInputFormat.FIELDS.set(
                settings,
                List.of(
                        InputField.of("FullName", FieldType.STRING, 1),
                        InputField.of("id", FieldType.LONG, 2).from("Person Id"),
                        InputField.of("note", FieldType.STRING, 3).unused()));
        assertThat(read(settings)).containsExactly("Ada|1|null");
        assertThatThrownBy(() -> read("people", CopyJob.schema("age int")))
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith(
                        "the table people has no column \"age\"; its columns are \"person_id\", \"full_name\", \"note\"");
        assertThatThrownBy(() -> read("nobody", PAIRS))
                .hasMessageStartingWith("the table nobody does not exist in jdbc:");
    }

    @Test
    void valuesAreNeverRounded() throws Exception {
        append(
                "amounts",
                CopyJob.schema("a double", "b string", "c timestamp", "d long"),
                "1.5|7|2027-01-02 00:00:00|1",
                "1.255|x|2027-01-02 00:00:01|3000000000",
                "12.0||null|null");
        assertThat(read("amounts", CopyJob.schema("a decimal(5,2)", "b int", "c date", "d int")))
                .containsExactly("1.50|7|2027-01-02|1", "12.00|null|null|null", "bad a|bad b|bad c|bad d");
        assertThat(read("amounts", CopyJob.schema("a int"))).containsExactly("12", "bad a", "bad a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"long", "decimal(12,3)", "double", "date", "timestamp"})
    void rangesHoldEachRowOnce(String type) throws Exception {
        Random random = new Random(type.length());
        List<String> rows = new ArrayList<>(List.of("null|a", "null|b"));
        for (int row = 0; row < 200; row++) {
            int near = random.nextInt(-40, 40);
            rows.add(switch (type) {
                        case "long" ->
                            String.valueOf(row == 0 ? Long.MIN_VALUE : row == 1 ? Long.MAX_VALUE : random.nextLong());
                        case "date" -> LocalDate.ofEpochDay(near).toString();
                        case "timestamp" ->
                            "2027-03-14 0" + random.nextInt(1, 4) + ":" + random.nextInt(10, 60) + ":00";
                        default -> near + ".125";
                    }
                    + "|" + row);
        }
        String table = "by_" + type.replaceAll("\\W", "");
        Schema schema = CopyJob.schema("k " + type, "name string");
        append(table, schema, rows.toArray(String[]::new));
        JobConf settings = reading(Database.TABLE, table, schema);
        assertThat(readSplits(settings)).hasSize(1);
        JdbcInputFormat.SPLIT_BY.set(settings, "K");
        RowInputFormat.SAMPLE_SPLITS.set(settings, 7L);
        List<List<String>> splits = readSplits(settings);
        assertThat(splits).hasSize(7).allMatch(split -> !split.isEmpty());
        assertThat(splits.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(rows);
    }

    @Test
    void aRangeNeedsAnOrderedColumnButNoRows() throws Exception {
        append("sparse", PAIRS, "null|a");
        JobConf settings = reading(Database.TABLE, "sparse", PAIRS);
        JdbcInputFormat.SPLIT_BY.set(settings, "id");
        assertThat(read(settings)).containsExactly("null|a");
        JdbcInputFormat.SPLIT_BY.set(settings, "name");
        assertThatThrownBy(() -> read(settings))
                .hasMessageStartingWith("split_by needs a column of numbers, dates or timestamps, but name");
    }

    @Test
    void parametersAreBoundOutsideQuotesAndComments() throws Exception {
        append(
                "visits",
                CopyJob.schema("id long", "name string", "seen timestamp"),
                "1|x' OR ''='|2027-03-14 02:30:00",
                "2|$WHO?|2027-03-14 03:00:00",
                "3|other|2027-03-14 03:00:00",
                "4|$WHO?|2027-03-14 02:29:00");
        JobConf settings = reading(JdbcInputFormat.QUERY, """
                SELECT id, name /* it's $NONE */ FROM visits -- $NONE'
                WHERE (name = $WHO OR name = '$WHO?') AND seen >= $SINCE AND id * 1.0 > $LEAST ORDER BY id DESC; -- done""", PAIRS);
        Parameters.bind(settings, "WHO", FieldType.STRING, "x' OR ''='");
        Parameters.bind(settings, "SINCE", FieldType.TIMESTAMP, "2027-03-14 02:30:00");
        Parameters.bind(settings, "LEAST", FieldType.decimal(3, 1), "0.5");
        assertThat(readSplits(settings)).containsExactly(List.of("2|$WHO?", "1|x' OR ''='"));
        JdbcInputFormat.SPLIT_BY.set(settings, "id");
        RowInputFormat.SAMPLE_SPLITS.set(settings, 2L);
        assertThat(readSplits(settings)).containsExactly(List.of("1|x' OR ''='"), List.of("2|$WHO?"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SELECT $NONE|no such parameter",
                "SELECT 1; SELECT 2|more than one statement",
                "SELECT * FROM absent|absent"
            })
    void aWrongQueryIsRefused(String query, String message) {
        assertThatThrownBy(() -> read(reading(JdbcInputFormat.QUERY, query, PAIRS)))
                .isInstanceOf(JobException.class)
                .hasMessageContaining(message);
    }
}
