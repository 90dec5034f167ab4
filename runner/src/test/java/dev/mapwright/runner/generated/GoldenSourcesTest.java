package dev.mapwright.runner.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.codegen.JobSources;
import dev.mapwright.runner.build.CheckedSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The classes of three gallery jobs are committed under {@code src/test/java/jobs}, where the build compiles them with every
 * warning as an error and a review sees each change. Run with {@code -Dgolden.rewrite} to write them again.
 */
class GoldenSourcesTest {
    @ParameterizedTest
    @ValueSource(strings = {"word-count", "max-temperature", "route-words"})
    void regenerateWithoutADifference(String name) throws IOException {
        JobSources sources =
                CheckedSpec.load(Path.of("../specs", name + ".yaml")).generate();

        for (Map.Entry<String, String> file : sources.files().entrySet()) {
            Path golden = Path.of("src/test/java", file.getKey());
            if (System.getProperty("golden.rewrite") != null) {
                Files.createDirectories(golden.getParent());
                Files.writeString(golden, file.getValue());
            }
            assertThat(golden).usingCharset(UTF_8).hasContent(file.getValue());
        }
    }
}
