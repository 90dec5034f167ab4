package dev.mapwright.runner.validate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import dev.mapwright.runner.Main;
import dev.mapwright.runner.testing.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ValidateCommandTest {
    private static final String VALID = "input: {path: in}\noutput: {path: out}\n";
    private static final String WRONG = VALID + "map:\n  - filter: length('😀') > lne\n";
    private static final String DOUBTFUL = VALID + "map:\n  - filter: line = null\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static List<Diagnostic> findings(String name, String text) {
        return new SpecLoader(new RuntimeCatalog()).load(name, text).diagnostics();
    }

    @Test
    void statusFollowsTheWorstFinding() throws IOException {
        Path doubtful = write("doubtful.yaml", DOUBTFUL);
        assertThat(Outcome.of("validate", "--strict", write("valid.yaml", VALID)))
                .isEqualTo(new Outcome(0, "", "Checked 1 spec: 0 errors, 0 warnings\n"));
        assertThat(Outcome.of("validate", doubtful).status()).isZero();
        assertThat(Outcome.of("validate", doubtful).out()).startsWith(doubtful + ":4:20: warning[null-comparison]: ");
        assertThat(Outcome.of("validate", doubtful, "--strict").status()).isEqualTo(1);
        assertThat(Outcome.of("validate", write("wrong.yaml", WRONG)).status()).isEqualTo(1);
        assertThat(Outcome.of("validate", folder.resolve("gone.yaml")).status()).isEqualTo(1);
        assertThat(Outcome.of("validate").status()).isEqualTo(2);
        assertThat(Outcome.of("validate", doubtful, "--format", "xml").status()).isEqualTo(2);
    }

    @Test
    void searchesFoldersInOrderAndChecksEachSpecOnce() throws IOException {
        for (String name : List.of("b.yml", "a/z.yaml", "c.txt", ".git/d.yaml", ".hidden.yaml")) {
            write(name, WRONG);
        }
        Files.createSymbolicLink(folder.resolve("a/loop"), folder);
        Outcome outcome = Outcome.of("validate", folder, folder.resolve("b.yml"), "--format", "json");
        assertThat(outcome.json().findValuesAsString("file")).containsExactly(folder + "/a/z.yaml", folder + "/b.yml");
        assertThat(outcome.err()).isEqualTo("Checked 2 specs: 2 errors, 0 warnings\n");
        assertThat(Outcome.of("validate", folder.resolve(".git")).err()).startsWith("Checked 1 spec");
    }

    @Test
    void folderWithNoSpecIsAnError() {
        Outcome outcome = Outcome.of("validate", folder);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("error[unreadable-spec]: this folder holds no spec");
    }

    @Test
    void jsonHasTheStatedMembers() {
        assertThat(ReportFormat.JSON.write(List.of())).isEqualToIgnoringWhitespace("{\"diagnostics\": []}");
        assertThat(ReportFormat.JSON.write(findings("job.yaml", WRONG))).isEqualToIgnoringWhitespace("""
                {"diagnostics": [{"file": "job.yaml", "line": 4, "column": 27, "severity": "error", "code": "unknown-field",
                  "message": "there is no field `lne` here", "hint": "did you mean `line`?"}]}
                """);
    }

    @Test
    void nothingInASpecOrItsNameCanStartAnotherWorkflowCommand() {
        assertThat(ReportFormat.GITHUB.write(findings("a,b:%\n.yaml", VALID + "reducers: \"5%\\r\\n::warning\"\n")))
                .isEqualTo(
                        "::error file=a%2Cb%3A%25%0A.yaml,line=3,col=11,endColumn=27,title=invalid-value::`reducers` cannot be `5%25%0D%0A::warning`%0Ahint: write a whole number from 1 to 100000, or auto\n");
    }

    @Test
    void sarifKeepsToTheOfficialSchemaAndItsRules() throws IOException {
        List<Diagnostic> found = new ArrayList<>(findings("jobs/a: b#词.yaml", WRONG));
        found.addAll(findings("/jobs/a b.yaml", DOUBTFUL));
        found.addAll(findings("c.yaml", ""));
        JsonNode log = JsonMapper.shared().readTree(ReportFormat.SARIF.write(found));
        try (InputStream official = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            var schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(official);
            assertThat(schema.validate(log)).isEmpty();
            assertThat(schema.validate(JsonMapper.shared().readTree(ReportFormat.SARIF.write(List.of()))))
                    .isEmpty();
        }
        JsonNode run = log.at("/runs/0");
        assertThat(run.get("columnKind").asString()).isEqualTo("unicodeCodePoints");
        assertThat(run.findValuesAsString("uri"))
                .containsExactly("jobs/a%3A%20b%23%E8%AF%8D.yaml", "file:///jobs/a%20b.yaml", "c.yaml");
        assertThat(run.findValue("region").toString())
                .isEqualTo("{\"startLine\":4,\"startColumn\":27,\"endLine\":4,\"endColumn\":30}");
        assertThat(run.at("/results/2/message/text").asString()).contains("{{path: in}}");
        for (JsonNode result : run.get("results")) {
            JsonNode rule =
                    run.at("/tool/driver/rules").get(result.get("ruleIndex").asInt());
            assertThat(rule.get("id")).isEqualTo(result.get("ruleId"));
            assertThat(rule.at("/defaultConfiguration/level")).isEqualTo(result.get("level"));
        }
    }

    @Test
    void schemaCommandPrintsTheSchema() {
        var schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Outcome.of("schema").json());
        assertThat(schema.validate(JsonMapper.shared().valueToTree(Map.of("reducers", 2))))
                .isEmpty();
        assertThat(schema.validate(JsonMapper.shared().valueToTree(Map.of("reducers", 0))))
                .isNotEmpty();
    }

    @Test
    void loadsNoHadoopClass() throws IOException, InterruptedException {
        Path loaded = folder.resolve("classes.log");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Xlog:class+load:file=" + loaded,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "validate",
                        "--format",
                        "sarif",
                        "../codegen/src/test/resources")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains("Checked ");
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(Files.readAllLines(loaded))
                .anyMatch(line -> line.contains(RuntimeCatalog.class.getName()))
                .noneMatch(line -> line.contains(" org.apache.hadoop."));
    }
}
