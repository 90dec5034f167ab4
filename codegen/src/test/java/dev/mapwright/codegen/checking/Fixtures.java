package dev.mapwright.codegen.checking;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.codegen.catalog.RuntimeCatalog;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.SpecLoader;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The specs that the checker's tests share, and the files that hold what is expected. */
final class Fixtures {
    static final SpecLoader LOADER = new SpecLoader(new RuntimeCatalog());
    static final Path BAD = Path.of("src/test/resources/diagnostics");
    static final Path VALID = Path.of("src/test/resources/valid");

    private Fixtures() {}

    static List<Path> specsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }

    static String rendered(LoadedSpec loaded) {
        return loaded.diagnostics().stream().map(Diagnostic::render).collect(joining());
    }

    static List<Code> codes(String spec) {
        return LOADER.load("job.yaml", spec).diagnostics().stream()
                .map(Diagnostic::code)
                .toList();
    }

    static void assertGolden(Path file, String actual) throws IOException {
        if (Boolean.getBoolean("golden.rewrite")) {
            Files.writeString(file, actual);
        }
        assertThat(actual).as("%s, which -Dgolden.rewrite rewrites", file).isEqualTo(Files.readString(file));
    }
}
