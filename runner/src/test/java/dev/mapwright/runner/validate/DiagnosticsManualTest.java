package dev.mapwright.runner.validate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.dsl.Limits;
import dev.mapwright.dsl.diagnostic.Code;
import dev.mapwright.runner.testing.Outcome;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the examples of docs/diagnostics.md, and holds its limits to the code's. */
class DiagnosticsManualTest {
    private static final Path MANUAL = Path.of("../docs/diagnostics.md");

    private static String section(String heading) throws IOException {
        String manual = Files.readString(MANUAL);
        assertThat(manual).contains("# " + heading + "\n");
        return manual.substring(manual.indexOf("# " + heading + "\n")).split("\n##", -1)[0];
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static Outcome check(Code code, String example, Path folder) throws IOException {
        Path spec = Files.writeString(
                folder.resolve("job.yaml"), example, example.contains("saved as GBK") ? Charset.forName("GBK") : UTF_8);
        return code == Code.MISSING_USER_CODE
                ? Outcome.of("package", spec, "-o", folder.resolve("job.jar"))
                : Outcome.of("validate", "--strict", spec);
    }

    @ParameterizedTest
    @EnumSource
    void badExampleGivesItsCodeAndGoodOneNothing(Code code, @TempDir Path folder) throws IOException {
        List<String> examples = found("(?s)```yaml\n(.*?)```", section(code.id()));
        assertThat(examples).hasSize(2);
        Outcome bad = check(code, examples.getFirst(), folder);
        assertThat(found(": ((?:error|warning)\\[.*?]): ", bad.out() + bad.err()))
                .containsExactly(code.severity().label() + "[" + code.id() + "]");
        Outcome good = check(code, examples.getLast(), folder);
        assertThat(good.status()).as("%s", good).isZero();
    }

    @Test
    void statesEveryLimit() throws IOException, IllegalAccessException {
        List<String> limits = new ArrayList<>();
        for (Field limit : Limits.class.getFields()) {
            limits.add(String.format(Locale.ROOT, "%,d", limit.getInt(null)));
        }
        assertThat(found("\\| ([0-9,]+) \\|\n", section("Limits"))).containsExactlyInAnyOrderElementsOf(limits);
    }
}
