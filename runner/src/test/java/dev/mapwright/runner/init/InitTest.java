package dev.mapwright.runner.init;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
    @TempDir
    Path folder;

    private String init(String name, String content, String... options) {
        Path data = new JobFolder(folder).write(name, content);
        Outcome outcome = Outcome.of(
                Stream.concat(Stream.of("init", data), Stream.of(options)).toArray());
        assertThat(outcome.err()).isEmpty();
        return outcome.out();
    }

    /** Runs a printed spec, which must have no warning, and returns the lines that it writes. */
    private List<String> copied(String spec) {
        JobFolder job = new JobFolder(folder);
        String moved = spec.replaceAll("(?m)path: out/.*-bad-records$", "path: DIR/bad")
                .replaceAll("(?m)path: out/.*$", "path: DIR/out");
        assertThat(job.load(moved).warnings()).isEmpty();
        return job.rows(moved);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 -20 300                      | long
            1 007                          | string
            +15 2                          | string
            1 12345678901234567890         | string
            1e5 2                          | string
            1.5e-7 2                       | double
            1.1 1.10                       | string  # a number
            1.50 2                         | decimal(18,2)
            0.123456789 2                  | double
            0.12345678901234567891 2       | decimal(38,20)
            true FALSE                     | bool
            yes no                         | string
            2027-03-01 2027/3/2            | date
            2027-03-01T10:00:00 2027-03-01 | timestamp
            03/04/2027 04/03/2027          | string  # a date
            03/04/2027 13/04/2027          | {type: date, pattern: d/M/yyyy}
            1 NA                           | {type: long, nulls: [NA]}
            NA NZ                          | string
            1,234 2,500                    | string  # a number
            1,234.50 2.50                  | string  # a number
            1,234 2,5                      | decimal(18,3)
            """)
    void aTypeIsChosenOnlyIfItChangesNoValue(String values, String type) {
        String spec = init(
                "in.tsv",
                Stream.of(values.split(" ", -1))
                        .map(value -> "1\t" + value + "\n")
                        .collect(Collectors.joining("", "id\tvalue\n", "")));

        assertThat(spec).contains("\n    value: " + type + (type.contains("#") ? "" : "\n"));
        assertThat(copied(spec)).hasSize(1 + values.split(" ", -1).length);
    }

    @Test
    void aSpreadsheetsExportIsReadPastItsTitleWithItsOddNames() {
        String spec = init(
                "Sales: Q1 #2.csv",
                "\uFEFFSales;;;;\r\n;;;;\r\nOrder No;Price (€);note;note;\"a: \"\"b\"\"\"\r\n007;1,50;\"x;\ny\";b;c\r\n8;12;;d;e\r\n");

        assertThat(copied(spec))
                .containsExactly("order_no,price,column_3,column_4,a_b", "007,1.50,\"x;", "y\",b,c", "8,12.00,,d,e");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{\"a\":1,\"b\":2},\n{\"a\":3,\"b\":4},\n{\"a\":5,\"b\":6}]", "{\n  \"a\": 1\n}"})
    void jsonThatIsNotInLinesIsNamedAndNotTakenForColumns(String json) {
        String spec = init("in.json", json);

        assertThat(spec).contains("format: text", "jsonl needs one object on each line");
        assertThat(copied(spec)).hasSize(1 + 3);
    }

    @Test
    void labelledValuesAboveAGapAreATitle() {
        assertThat(copied(init("in.csv", "Account,12345,\nOwner,Ann,\n,,\nItem,Units,Price\ntea,1,2.50\njam,2,3.25\n")))
                .containsExactly("item,units,price", "tea,1,2.50", "jam,2,3.25");
    }

    @Test
    void blanksBeforeQuotesAreNamedByInitAndByARun() {
        JobFolder job = new JobFolder(folder);
        Path data = job.write("in.csv", "id, name, city\n" + "1, \"Smith, J\", York\n".repeat(30));

        assertThat(Outcome.of("init", data).err()).contains("a blank before them");
        assertThat(job.failure(
                        "input: {path: DIR/in.csv, format: csv, fields: {name: string}}\noutput: {path: DIR/out}\n"))
                .contains("the blank before the quote")
                .doesNotContain("extra_fields");
    }

    @Test
    void aTableWithoutAHeaderKeepsItsFirstRow() {
        assertThat(copied(init("in.txt", "a  1\nb 2\n"))).containsExactly("column_1,column_2", "a,1", "b,2");
    }

    @Test
    void sparseFirstRowsAreNotTakenForATitle() {
        assertThat(copied(init("in.csv", "1,,,\n3,a,b,c\n4,a,b,c\n")))
                .containsExactly("column_1,column_2,column_3,column_4", "1,,,", "3,a,b,c", "4,a,b,c");
    }

    @Test
    void aSeparatorAfterEachRowDoesNotHideTheHeader() {
        assertThat(copied(init("in.csv", "a,b\n1,2,\n3,4,\n"))).containsExactly("a,b", "1,2", "3,4");
    }

    @Test
    void aShortStatementIsATableDespiteItsTitleAndTotal() {
        String spec = init(
                "in.csv", "Account,12\n\nDay,What,Amount\n2027-01-02,Tea,-4.50\n2027-01-03,Pay,9.00\nTotal,4.50\n");

        assertThat(spec).contains("above the header");
        assertThat(copied(spec)).containsExactly("day,what,amount", "2027-01-02,Tea,-4.50", "2027-01-03,Pay,9.00");
    }

    @Test
    void yearsAndKeywordsBecomeNamesThatExpressionsCanUse() {
        assertThat(copied(init("in.csv", "null,2020,2021\nFR,1.5,2\n")))
                .containsExactly("null_value,n2020,n2021", "FR,1.5,2");
    }

    @Test
    void jsonKeepsEveryKeyOfALongLine() {
        String spec = init(
                "in.json",
                IntStream.range(0, 300)
                        .mapToObj(key -> "\"key%d\": \"%s\"".formatted(key, "x".repeat(30)))
                        .collect(Collectors.joining(
                                ", ", "{\"unset\": null, \"user\": null, ", "}\n{\"user\": {\"id\": 1}}\n")));

        assertThat(spec)
                .contains("unset: string", "key299: string", "user_id: ")
                .doesNotContain(" user: ");
        assertThat(copied(spec)).hasSize(3);
    }

    @Test
    void proseIsLines() {
        assertThat(init("in.txt", "Well, so it goes.\nAnd then\nit went, as before, on.\n"))
                .contains("format: text\n");
    }

    @Test
    void jsonKeepsItsOwnTypesAndNestedKeys() {
        String spec = init("in.json", """
                {"id": "12", "user": {"Full Name": "a", "age": 3}, "tags": [1, 2], "odd": 1}
                {"id": "13", "day": "2027-03-01", "odd": [{}]}
                """);

        assertThat(spec)
                .contains(
                        "id: string\n",
                        "user_age: {type: long, from: user.age}\n",
                        "tags: list<long>\n",
                        "day: date\n",
                        "odd: string");
        assertThat(copied(spec))
                .containsExactly(
                        "id,user_full_name,user_age,tags,odd,day", "12,a,3,\"[1,2]\",1,", "13,,,,[{}],2027-03-01");
    }

    @Test
    void aLateValueCountsAndAStrayRowIsSetAside() {
        String spec = init("in.csv", "n,code\n" + "1,2\n".repeat(50_000) + "3,04\nTotal\n");

        assertThat(spec).contains("n: long\n", "code: string\n");
        assertThat(copied(spec)).hasSize(50_002).endsWith("3,04");
        assertThat(new JobFolder(folder).lines("bad"))
                .singleElement()
                .asString()
                .contains("Total");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "avro", "sequence", "csv, compression: zstd"})
    void anOutputIsReadBack(String format) {
        JobFolder job = new JobFolder(folder);
        job.write("in", "a\t1\n");
        JobFolder.succeeded(job.run(
                "input: {path: DIR/in, format: key-value, fields: {key: string, value: long}}\noutput: {path: DIR/made, format: "
                        + format + "}\n"));

        assertThat(copied(Outcome.of("init", job.path("made")).out())).containsExactly("key,value", "a,1");
    }

    @Test
    void anEncodingIsAskedForAndNotGuessed() throws IOException {
        Path data = Files.writeString(folder.resolve("in.csv"), "城市,人口\n北京,21\n", Charset.forName("GBK"));

        assertThat(Outcome.of("init", data).err()).contains("--encoding GBK");
        assertThat(copied(Outcome.of("init", data, "--encoding", "GBK").out())).containsExactly("城市,人口", "北京,21");
    }
}
