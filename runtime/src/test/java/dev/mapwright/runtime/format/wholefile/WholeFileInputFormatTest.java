package dev.mapwright.runtime.format.wholefile;

import static dev.mapwright.runtime.input.file.InputFixture.compress;
import static dev.mapwright.runtime.input.file.InputFixture.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.input.file.InputFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileInputFormatTest {
    @TempDir
    Path folder;

    private final InputFixture text = new InputFixture(WholeFileInputFormat::new, field("content", "string"));

    @Test
    void readsEachFileAsOneRow() throws Exception {
        assertThat(text.on(folder.resolve("a"), "\uFEFFa\r\nb\n").rowsAtEverySplit(2))
                .containsExactly("a\r\nb\n");
        assertThat(text.on(folder.resolve("a"), "").rows()).containsExactly("");
        String content = "é".repeat(5000);
        assertThat(text.on(folder.resolve("a.zst"), compress(Codec.ZSTD, content.getBytes(UTF_8)))
                        .rows())
                .containsExactly(content);
    }

    @Test
    void onlyBytesMayBeInvalidText() throws Exception {
        byte[] content = {(byte) 0xFF, (byte) 0xFE, 0};
        assertThat(text.on(folder.resolve("a"), content).rows())
                .singleElement()
                .asString()
                .startsWith("bad: a, content:");
        InputFixture bytes = new InputFixture(WholeFileInputFormat::new, field("content", "bytes"));
        assertThat(bytes.on(folder.resolve("a"), content).rows()).containsExactly("//4A");
    }

    @Test
    void refusesContentPastTheLimit() throws Exception {
        text.with(WholeFileInputFormat.MAX_FILE_SIZE, 100L).on(folder.resolve("a"), new byte[101]);
        assertThatThrownBy(text::splits).hasMessageContaining("more than 100 bytes");
        text.on(folder.resolve("a.gz"), compress(Codec.GZIP, new byte[101]));
        assertThatThrownBy(text::rows).hasMessageContaining("a.gz holds more than 100 bytes");
    }
}
