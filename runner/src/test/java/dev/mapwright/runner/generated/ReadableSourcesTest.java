package dev.mapwright.runner.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.codegen.project.MavenProject;
import dev.mapwright.runner.build.CheckedSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a reviewer of the generated classes would look at, in the gallery jobs that have no golden files. */
class ReadableSourcesTest {
    private static JobSources generate(String name) throws IOException {
        return CheckedSpec.load(Path.of("../specs", name + ".yaml")).generate();
    }

    private static String sources(String name) throws IOException {
        return String.join("\n", generate(name).files().values());
    }

    @ParameterizedTest
    @CsvSource({
        "word-count, [generic options] [--overwrite] [IN... OUT]",
        "sessions, [generic options] [-p NAME=VALUE]... [--overwrite] [IN... OUT]",
        "clean-logs, [generic options] [--overwrite]",
        "tf-idf, [generic options] [--overwrite]"
    })
    void usageOffersOnlyWhatTheDriverTakes(String name, String usage) throws IOException {
        assertThat(MavenProject.files(generate(name), List.of()).get("README.md"))
                .contains(".jar " + usage + "\n");
    }

    @Test
    void aCountedConditionIsOneExpression() throws IOException {
        assertThat(sources("sessions"))
                .contains("= !hasSilence || silence > (long) pause;")
                .doesNotContain("sawNull");
    }

    @Test
    void aFieldsInitializerIsIndented() throws IOException {
        assertThat(sources("sessions")).contains("  static final Schema KEY = Schema.of(\n      Column.of(");
    }

    @Test
    void aWindowWithoutAnOrderClaimsNone() throws IOException {
        assertThat(sources("tf-idf")).contains("Computes score over each word. ");
        assertThat(sources("sessions")).contains("over each visitor in the order of time. ");
    }
}
