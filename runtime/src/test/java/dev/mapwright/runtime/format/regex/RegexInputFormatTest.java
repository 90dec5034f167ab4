package dev.mapwright.runtime.format.regex;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFixture;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegexInputFormatTest {
    @TempDir
    Path folder;

    private InputFixture input(String pattern, String content) throws IOException {
        return new InputFixture(RegexInputFormat::new, field("name", "string"), field("n", "int"))
                .with(RegexInputFormat.PATTERN, pattern)
                .on(folder.resolve("in"), content);
    }

    @Test
    void readsAFieldFromEachGroup() throws Exception {
        assertThat(input("([^ ]+)(?: (\\d+))?", "é😀 12\r\n\nb\nc 3 more\nd 4").rowsAtEverySplit(5))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("é😀|12"),
                        row -> assertThat(row).isEqualTo("b|<null>"),
                        row -> assertThat(row).startsWith("bad: in, line 4: \"c 3 more\" does not match"),
                        row -> assertThat(row).isEqualTo("d|4"));
    }

    @Test
    void aMatchThatRunsAwayIsABadRecord() throws Exception {
        assertThat(input("((?:.*a){12})(\\d)", "a".repeat(60)).rows())
                .singleElement()
                .asString()
                .contains("runs away");
    }

    @Test
    void refusesAWrongPatternBeforeTheJob() {
        assertThatThrownBy(() -> input("(a)", "a").splits())
                .isInstanceOf(JobException.class)
                .hasMessageContaining("has 1 for 2");
        assertThatThrownBy(() -> input("(a", "a").splits())
                .isInstanceOf(JobException.class)
                .hasMessageContaining("is not a regex");
    }
}
