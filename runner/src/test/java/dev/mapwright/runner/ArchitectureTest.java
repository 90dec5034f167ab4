package dev.mapwright.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each part may use. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.mapwright");

    private static void forbid(String part, String... others) {
        noClasses()
                .that()
                .resideInAPackage(part)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(CLASSES);
    }

    @Test
    void theLanguageKnowsNeitherHadoopNorJava() {
        forbid(
                "dev.mapwright.dsl..",
                "org.apache.hadoop..",
                "com.palantir..",
                "dev.mapwright.runtime..",
                "dev.mapwright.codegen..",
                "dev.mapwright.runner..");
    }

    @Test
    void theRuntimeNeedsNothingElseOfOurs() {
        forbid("dev.mapwright.runtime..", "dev.mapwright.dsl..", "dev.mapwright.codegen..", "dev.mapwright.runner..");
    }

    @Test
    void theGeneratorKnowsOnlyTheCheckedModel() {
        forbid(
                "dev.mapwright.codegen..",
                "dev.mapwright.runner..",
                "dev.mapwright.dsl.yaml..",
                "dev.mapwright.dsl.expression..",
                "dev.mapwright.dsl.check..");
    }

    @Test
    void planningKnowsNothingOfJavaSource() {
        forbid(
                "dev.mapwright.codegen.plan..",
                "com.palantir..",
                "dev.mapwright.codegen.source..",
                "dev.mapwright.codegen.emit..");
    }

    @ParameterizedTest
    @ValueSource(strings = {"value", "text", "function", "row", "aggregate", "sort"})
    void valuesAndFunctionsMentionNoHadoopType(String name) {
        forbid("dev.mapwright.runtime." + name + "..", "org.apache.hadoop..");
    }

    @ParameterizedTest
    @ValueSource(strings = {"avro", "parquet", "jdbc", "jsonl", "csv"})
    void nothingOutsideAFormatRefersToItSoThatAJobHoldsOnlyWhatItUses(String format) {
        String own = "dev.mapwright.runtime.format." + format + "..";
        noClasses()
                .that()
                .resideInAPackage("dev.mapwright.runtime..")
                .and()
                .resideOutsideOfPackage(own)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own)
                .check(CLASSES);
    }
}
