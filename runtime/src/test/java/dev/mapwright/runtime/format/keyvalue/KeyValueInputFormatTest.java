package dev.mapwright.runtime.format.keyvalue;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.input.file.InputFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyValueInputFormatTest {
    @Test
    void cutsAtTheFirstSeparator(@TempDir Path folder) throws Exception {
        InputFixture input = new InputFixture(
                        KeyValueInputFormat::new, field("key", "string"), field("value", "string"))
                .with(KeyValueInputFormat.SEPARATOR, "：：")
                .on(folder.resolve("in"), "a：：b：：c\r\nd：e\n：：\n\n：：f");
        assertThat(input.rowsAtEverySplit(8)).containsExactly("a|b：：c", "d：e|", "|f");
        assertThat(input.blankRows()).isEqualTo(2);
    }
}
