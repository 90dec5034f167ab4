package dev.mapwright.codegen.checking;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostics;
import dev.mapwright.dsl.language.SpecShape;
import dev.mapwright.dsl.shape.JsonSchema;
import dev.mapwright.dsl.shape.ShapeChecker;
import dev.mapwright.dsl.source.Range;
import dev.mapwright.dsl.source.SourceFile;
import dev.mapwright.dsl.yaml.Scalar;
import dev.mapwright.dsl.yaml.YamlReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The JSON Schema and the checker agree on a spec's shape. */
class SchemaTest {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final JsonNode WRITTEN = JsonMapper.shared().valueToTree(JsonSchema.of("spec", SpecShape.spec()));
    private static final Schema SCHEMA = REGISTRY.getSchema(WRITTEN);
    private static final Path GALLERY = Path.of("../specs");

    /** As JSON, these equal specs of a right shape: a missing value is NULL, and a list on lines is one in brackets. */
    private static final Set<String> ALIKE_AS_JSON = Set.of("hash-comment-prefix.yaml", "filter-as-a-list.yaml");

    /** Those that are YAML, and so have a shape. */
    static List<Path> specs() throws IOException {
        List<Path> specs = new ArrayList<>(Fixtures.specsIn(Fixtures.BAD.getParent()));
        if (Files.exists(GALLERY)) {
            specs.addAll(Fixtures.specsIn(GALLERY));
        }
        return specs.stream().filter(SchemaTest::isYaml).toList();
    }

    private static boolean isYaml(Path file) {
        LoadedSpec loaded = Fixtures.LOADER.load(file);
        Diagnostics diagnostics = new Diagnostics(loaded.source());
        return !YamlReader.read(diagnostics).range().equals(Range.START)
                && !diagnostics.hasErrors()
                && loaded.diagnostics().stream().noneMatch(found -> found.code() == Code.UNREADABLE_SPEC);
    }

    private static JsonNode parsed(String text, boolean merges) {
        LoadSettings settings = merges
                ? LoadSettings.builder().setSchema(new CoreSchema()).build()
                : LoadSettings.builder().build();
        return JsonMapper.shared().valueToTree(new Load(settings).loadFromString(text));
    }

    private static void assertSameVerdict(String text, boolean isAlikeAsJson) {
        Diagnostics diagnostics = new Diagnostics(new SourceFile("job.yaml", text));
        new ShapeChecker(diagnostics)
                .check(
                        YamlReader.read(diagnostics),
                        SpecShape.spec(),
                        new Scalar(Range.START, "spec", Scalar.Style.PLAIN));
        var errors = SCHEMA.validate(parsed(text, true));
        assertThat(errors.isEmpty()).as("%s%s", text, errors).isEqualTo(!diagnostics.hasErrors() || isAlikeAsJson);
    }

    @ParameterizedTest
    @MethodSource("specs")
    void agreesOnEverySpec(Path file) throws IOException {
        assertSameVerdict(
                Files.readString(file),
                ALIKE_AS_JSON.contains(file.getFileName().toString()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0", "7", "'7'", "-7", "0.5", "true", "TRUE", "'true'", "no", "auto", "''", "64MB", "5%", "a.b", "NULL",
                "[]", "[1]", "{}", "{a: 1}"
            })
    void agreesOnEveryKindOfValueInEveryKindOfPlace(String value) {
        Stream.of(
                        "name: @",
                        "description: @",
                        "reducers: @",
                        "java_package: @",
                        "jars: @",
                        "hadoop: @",
                        "map: @",
                        "bad_records: {max: @}",
                        "bad_records: {action: @}",
                        "input: {path: @}",
                        "input: {path: a, nulls: @}",
                        "input: {path: a, skip_lines: @}",
                        "input: {path: a, split: {size: @}}",
                        "input: {path: a, format: csv, fields: {a: @}}",
                        "output: {path: a, header: @}",
                        "map: [{filter: @}]",
                        "map: [{select: @}]",
                        "map: [@]")
                .forEach(place -> assertSameVerdict(place.replace("@", value), false));
    }

    @Test
    void acceptsMergesThatAParserLeavesUnresolved() throws IOException {
        JsonNode unresolved = parsed(Files.readString(Fixtures.VALID.resolve("stages.yaml")), false);
        assertThat(unresolved.findValues("<<")).isNotEmpty();
        assertThat(SCHEMA.validate(unresolved)).isEmpty();
    }

    @Test
    void isAValidSchemaWithDescriptions() {
        assertThat(REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()))
                        .validate(WRITTEN))
                .isEmpty();
        assertThat(WRITTEN.at("/definitions/step/properties/filter/description").asString())
                .startsWith("Keeps the rows");
    }
}
