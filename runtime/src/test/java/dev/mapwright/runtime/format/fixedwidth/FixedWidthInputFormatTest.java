package dev.mapwright.runtime.format.fixedwidth;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.input.file.InputFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedWidthInputFormatTest {
    @TempDir
    Path folder;

    @Test
    void countsCharactersAndTakesAShortLastString() throws Exception {
        InputFixture input = new InputFixture(
                        FixedWidthInputFormat::new,
                        field("n", "int").at(3, 6),
                        field("s", "string").at(7, 10))
                .on(folder.resolve("in"), "xx+022 ab more\n山😀-001é\n  \nxx0003");
        assertThat(input.rowsAtEverySplit(6))
                .containsExactly(
                        "22|ab",
                        "-1|é",
                        "bad: in, line 4, s: \"xx0003\" has 6 characters, too few for a field at 7-10");
        assertThat(input.with(FixedWidthInputFormat.TRIM, false).rows()).startsWith("22| ab ");
    }

    @Test
    void refusesANumberThatIsCutShort() throws Exception {
        InputFixture input =
                new InputFixture(FixedWidthInputFormat::new, field("n", "int").at(1, 4));
        assertThat(input.on(folder.resolve("in"), "+02").rows())
                .singleElement()
                .asString()
                .contains("too few");
    }
}
