package dev.mapwright.runner.spectest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.cli.MapwrightCommand;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.UserJar;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** {@code mapwright test} as a user sees it. */
class TestCommandTest {
    private static final String COPY = "input: {path: DIR/missing}\noutput: {path: DIR/out}\n";

    @TempDir
    private Path folder;

    private String test(int status, String spec, String... options) {
        new JobFolder(folder).write("job.yaml", spec.replace("DIR/", folder + "/"));
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        String[] words = Stream.concat(Stream.of("test", folder.toString()), Stream.of(options))
                .toArray(String[]::new);
        assertThat(MapwrightCommand.execute(out, out, words)).as("%s", text).isEqualTo(status);
        assertThat(folder.resolve("out")).doesNotExist();
        return text.toString().replace(folder + "/", "");
    }

    @Test
    void manualShowsWhatIsPrinted() throws IOException {
        String[] blocks = Files.readString(Path.of("../docs/testing.md")).split("```[a-z]*\n", -1);
        assertThat(test(1, blocks[1])).isEqualTo(blocks[3].replace("words.yaml", "job.yaml") + "0 passed, 1 failed\n");
    }

    @Test
    void comparesValuesByType() {
        assertThat(test(1, """
                input:
                  path: missing
                  format: jsonl
                  fields: {s: string, d: "decimal(5,2)", x: double, xs: list<list<double>>, ss: list<string>, t: timestamp, b: bytes}
                output: {path: DIR/out, format: jsonl}
                tests:
                  - given: '{"s":"null","d":1.5,"x":0.30000000000000004,"xs":[[0.30000000000000004],null],"ss":["\\"\\n",null],"t":"2027-01-02","b":"AQ=="}'
                    expect:
                      - {s: "null", d: 1.50, x: 0.3, xs: [[0.3], ~], ss: ["\\"\\n", null], t: "2027-01-02 00:00:00", b: AQ}
                  - {name: null is no text, given: [{s: "null"}], expect: [{s: null}]}
                  - {name: doubles differ, given: [{x: 1}], expect: [{x: 1.000001}]}
                  - {name: repeats count, given: [{d: 1}, {d: 1}], expect: [{d: 1}]}
                  - {name: lists have an order, given: [{ss: [a, b]}], expect: [{ss: [b, a]}]}
                """))
                .contains("job.yaml:7: ok", "+ {s: \"null\", d: null", "- {s: null, d: null", "x: 1.000001")
                .contains("0 missing (-), 1 unexpected (+), 1 as expected", "1 passed, 4 failed");
    }

    @Test
    void inputCanBeEmptyOrCompressedAndIsNeverChanged() throws IOException {
        try (OutputStream file = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a[1].gz")))) {
            file.write("x\ny\n".getBytes(UTF_8));
        }
        test(0, COPY + """
                reduce: [{group: {aggregate: {n: count()}}}]
                tests:
                  - {given: [], expect: [0]}
                  - {given: "", expect: [0]}
                  - {given: {files: {}}, expect: [0]}
                  - {given: {file: "a[1].gz"}, expect: [2]}
                """);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("job.yaml", "a[1].gz");
    }

    @Test
    void orderCountsOnlyAfterSort() {
        String tests = "tests: [{given: [b, c, a], expect: [b, a, c]}]\n";
        test(0, COPY + "reduce: [{distinct: all}]\n" + tests);
        assertThat(test(1, COPY + "reduce: [{sort: [line]}, {limit: 5}]\n" + tests))
                .contains("the wrong order", "row 1: expected {line: \"b\"}, got {line: \"a\"}")
                .doesNotContain("row 3");
    }

    @Test
    void secondRunHasSeveralSplitsAndReducers() throws IOException {
        UserJar.write(folder.resolve("uncut.jar"), "example.Uncut", """
                package example;
                import org.apache.hadoop.io.*;
                import org.apache.hadoop.mapreduce.*;
                import org.apache.hadoop.mapreduce.lib.input.*;
                public final class Uncut extends TextInputFormat {
                    @Override
                    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext task) {
                        if (((FileSplit) split).getStart() > 0) {
                            throw new IllegalStateException("cut, with reducers: " + task.getNumReduceTasks());
                        }
                        return super.createRecordReader(split, task);
                    }
                }
                """);
        assertThat(test(1, """
                jars: uncut.jar
                input: {path: missing, format: custom, class: example.Uncut, fields: {at: long, line: string}}
                reduce: [{distinct: [line]}]
                output: {path: DIR/out}
                tests: [{given: "a\\nb\\nc\\n", expect: [a, b, c]}]
                """)).contains("it passes plainly, but not", "cut, with reducers: 3");
    }

    @Test
    void touchesNoDatabaseClusterOrBadRecordsPath() {
        test(0, """
                params: {table: {}, since: {type: date}, least: {type: int}}
                hadoop: {mapreduce.framework.name: no-such-framework, fs.defaultFS: "no-such-system:///"}
                input:
                  - {format: jdbc, url: "jdbc:sqlite:DIR/out", query: "select n from t where d > $since", fields: {n: int}}
                  - {format: csv, path: missing, fields: {n: int}}
                map: [{check: n >= $least}]
                output: {format: jdbc, url: "jdbc:sqlite:DIR/out", password_env: NOT_SET_ANYWHERE, table: "${table}"}
                bad_records: {action: skip, max: 1%, path: DIR/out}
                tests: [{params: {least: 2}, given: [1, 2, 3], expect: [2, 3], expect_bad: 1}]
                """);
    }

    @Test
    void outputFormatStillRefusesRows() {
        assertThat(test(1, COPY + """
                bad_records: {action: skip, max: 1}
                tests:
                  - {given: [a, "b\\nc"], expect: [a], expect_bad: 1}
                  - {given: [a, "b\\nc"], expect: [a]}
                  - {given: ["\\n", "\\n"], expect_error: too many bad records}
                  - {given: ["\\n", "\\n"], expect_error: something else}
                  - {given: [a], expect_error: anything}
                  - {given: {file: gone.txt}, expect: []}
                """))
                .contains("job.yaml:5: ok", "bad records: expected 0, got 1", "job.yaml:7: ok")
                .contains("but not with \"something else\"", "should have failed", "there is no file gone.txt")
                .contains("2 passed, 4 failed");
    }

    @Test
    void routesThatAreNotNamedMustBeEmpty() {
        assertThat(test(1, """
                input: {path: missing, encoding: GBK}
                output:
                  - {name: all, path: DIR/out/all}
                  - {name: each, path: DIR/out/each, route: {to: "by/{line}/part"}}
                tests:
                  - {given: "北\\nb\\n", expect: {all: [b, 北], each: {by/北/part: [北], by/b/part: [b]}}}
                  - {given: "a\\nb\\n", expect: {by/a/part: [a]}}
                  - {given: "😀", expect: {all: []}}
                """))
                .contains("job.yaml:6: ok", "route by/b/part: 0 missing (-), 1 unexpected (+)", "encoding, GBK");
    }

    @Test
    void reportsEverySpecOfAFolderAsJUnitXml() throws Exception {
        new JobFolder(folder).write("more/broken.yaml", "input: {path: in}\n");
        new JobFolder(folder).write("untested.yml", COPY);
        Path report = folder.resolve("reports/junit.xml");
        assertThat(test(1, COPY + """
                tests:
                  - {name: "<a> & \\u0001", given: a, expect: [a]}
                  - {name: wrong, given: a, expect: ["]]>"]}
                """, "--junit", report.toString()))
                .contains(
                        "broken.yaml:1:1: error", "untested.yml: no tests", "1 passed, 2 failed; 1 spec has no tests");
        Document xml =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(xml.getDocumentElement().getAttribute("tests")).isEqualTo("3");
        assertThat(xml.getDocumentElement().getAttribute("failures")).isEqualTo("2");
        assertThat(xml.getElementsByTagName("testsuite").getLength()).isEqualTo(2);
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent()).contains("- {line: \"]]>\"}");
    }
}
