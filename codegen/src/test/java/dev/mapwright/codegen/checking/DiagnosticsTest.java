package dev.mapwright.codegen.checking;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.LoadedSpec;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.dsl.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each small bad spec gives the output that stands beside it. */
class DiagnosticsTest {
    static List<Path> badSpecs() throws IOException {
        return Fixtures.specsIn(Fixtures.BAD);
    }

    static List<Path> validSpecs() throws IOException {
        return Fixtures.specsIn(Fixtures.VALID);
    }

    private static LoadedSpec load(Path file) throws IOException {
        try (FileSystem files = Jimfs.newFileSystem(Configuration.unix())) {
            return Fixtures.LOADER.load(
                    Files.copy(file, files.getPath(file.getFileName().toString())));
        }
    }

    @ParameterizedTest
    @MethodSource("badSpecs")
    void badSpecGivesItsExpectedOutput(Path file) throws IOException {
        LoadedSpec loaded = load(file);
        assertThat(loaded.diagnostics()).isNotEmpty();
        assertThat(loaded.spec().isEmpty())
                .isEqualTo(loaded.diagnostics().stream().anyMatch(Diagnostic::isError));
        assertThat(Fixtures.rendered(loaded)).doesNotContain("hunter2");
        Fixtures.assertGolden(Path.of(file.toString().replace(".yaml", ".txt")), Fixtures.rendered(loaded));
    }

    @ParameterizedTest
    @MethodSource("validSpecs")
    void validSpecHasNoFindingWhateverItsLineEnds(Path file) throws IOException {
        assertThat(Fixtures.rendered(load(file))).isEmpty();
        assertThat(Fixtures.codes("\uFEFF" + Files.readString(file).replace("\n", "\r\n")))
                .isEmpty();
    }

    @Test
    void everyCodeHasASpec() throws IOException {
        Set<Code> seen = EnumSet.of(Code.MISSING_USER_CODE);
        badSpecs().forEach(file -> Fixtures.LOADER.load(file).diagnostics().forEach(found -> seen.add(found.code())));
        assertThat(seen).containsExactly(Code.values());
    }

    @Test
    void commentAboveOrOnItsLineSilencesEachWarning() throws IOException {
        Set<Code> silenced = EnumSet.noneOf(Code.class);
        for (Path file : Fixtures.specsIn(Fixtures.BAD.resolve("warnings"))) {
            Diagnostic found = load(file).diagnostics().getFirst();
            if (!found.isError()) {
                String comment =
                        " # mapwright: allow unused-stage, " + found.code().id();
                List<String> above = new ArrayList<>(Files.readAllLines(file));
                List<String> beside = new ArrayList<>(above);
                above.addAll(found.line() - 1, List.of(comment, "# The reason."));
                beside.set(found.line() - 1, beside.get(found.line() - 1) + comment);
                assertThat(Fixtures.codes(String.join("\n", above)))
                        .as("%s", file)
                        .isEmpty();
                assertThat(Fixtures.codes(String.join("\n", beside)))
                        .as("%s", file)
                        .isEmpty();
                silenced.add(found.code());
            }
        }
        assertThat(silenced)
                .containsExactlyElementsOf(Stream.of(Code.values())
                        .filter(code -> code.severity() == Code.Severity.WARNING)
                        .toList());
    }

    @Test
    void fileThatCannotBeReadIsAFinding() throws IOException {
        try (FileSystem files = Jimfs.newFileSystem(Configuration.unix())) {
            Path huge = Files.writeString(files.getPath("huge.yaml"), "#".repeat(Limits.FILE_BYTES + 1));
            assertThat(Fixtures.rendered(Fixtures.LOADER.load(huge)))
                    .startsWith("huge.yaml:1:1: error[limit-exceeded]");
            assertThat(Fixtures.rendered(Fixtures.LOADER.load(files.getPath("gone.yaml"))))
                    .startsWith("gone.yaml:1:1: error[unreadable-spec]: there is no such file");
            assertThat(Fixtures.rendered(Fixtures.LOADER.load(Files.createDirectory(files.getPath("folder")))))
                    .startsWith("folder:1:1: error[unreadable-spec]");
        }
    }

    @Test
    void specIsNamedForItsFile() throws IOException {
        assertThat(load(Fixtures.VALID.resolve("shuffles.yaml"))
                        .spec()
                        .orElseThrow()
                        .name())
                .isEqualTo("shuffles");
    }
}
