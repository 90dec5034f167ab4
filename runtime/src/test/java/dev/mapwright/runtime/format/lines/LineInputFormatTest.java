package dev.mapwright.runtime.format.lines;

import static dev.mapwright.runtime.input.file.InputFixture.compress;
import static dev.mapwright.runtime.input.file.InputFixture.field;
import static dev.mapwright.runtime.input.file.InputFixture.randomText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineInputFormatTest {
    @TempDir
    Path folder;

    private final Random random = new Random(3);
    private final InputFixture input = new InputFixture(LineInputFormat::new, field("line", "string")).showingOffsets();

    /** The records of a text with their offsets, found with a regular expression. */
    private static List<String> expected(String text, String terminator, Charset charset, long firstOffset) {
        List<String> rows = new ArrayList<>();
        Matcher matcher = Pattern.compile(terminator).matcher(text);
        long offset = firstOffset;
        for (int start = 0; start < text.length(); ) {
            boolean isEnded = matcher.find();
            int next = isEnded ? matcher.end() : text.length();
            rows.add(offset + ":" + text.substring(start, isEnded ? matcher.start() : next));
            offset += text.substring(start, next).getBytes(charset).length;
            start = next;
        }
        return rows;
    }

    private static List<String> expected(String text) {
        return expected(text, "\r\n|\r|\n", UTF_8, 0);
    }

    @Test
    void endsLinesAtAnyLineEndInAnySplit() throws Exception {
        for (int round = 0; round < 12; round++) {
            String text = randomText(random, 3 * round, "\n", "\r", "\r\n", "a", "é", "😀");
            assertThat(input.on(folder.resolve("in"), text).rowsAtEverySplit(5)).isEqualTo(expected(text));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"||", "aab", "\n\n", "aba", "é", "|"})
    void matchesARecordSeparatorFromTheLeft(String separator) throws Exception {
        input.with(LineInputFormat.RECORD_SEPARATOR, separator);
        for (int round = 0; round < 5; round++) {
            String text = randomText(random, 25, separator, separator.substring(0, 1), "ba", "x");
            assertThat(input.on(folder.resolve("in"), text).rowsAtEverySplit(4))
                    .isEqualTo(expected(text, Pattern.quote(separator), UTF_8, 0));
        }
    }

    @Test
    void readsAcrossBuffers() throws Exception {
        String text = "x".repeat((256 << 10) - 1) + "\r\n" + randomText(random, 300_000, "\r\n", "\r", "é", "山山")
                + "y".repeat(700_000) + "\nz";
        assertThat(input.on(folder.resolve("in"), text).rows()).isEqualTo(expected(text));
        assertThat(input.with(LineInputFormat.SPLIT_SIZE, 200_001L).rows()).isEqualTo(expected(text));
    }

    @ParameterizedTest
    @CsvSource({"GBK,東", "Big5,功", "Shift_JIS,表", "GB18030,😀", "windows-1252,€", "UTF-16LE,😀", "IBM037,é"})
    void decodesAndKeepsTheFilesOffsets(String encoding, String character) throws Exception {
        Charset charset = Charset.forName(encoding);
        String text = randomText(random, 40, "\n", "\r\n", "a", character, character);
        input.with(LineInputFormat.ENCODING, encoding).on(folder.resolve("in"), text.getBytes(charset));
        assertThat(input.rowsAtEverySplit(3)).isEqualTo(expected(text, "\r?\n", charset, 0));
        String longer = text.repeat(3000);
        assertThat(input.on(folder.resolve("in"), longer.getBytes(charset)).rows())
                .isEqualTo(expected(longer, "\r?\n", charset, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void followsAByteOrderMark(String encoding) throws Exception {
        Charset charset = Charset.forName(encoding);
        String text = "é\n\uFEFFb\r\n\u0A0A\n";
        List<String> expected = expected(text, "\r?\n", charset, "\uFEFF".getBytes(charset).length);
        assertThat(input.on(folder.resolve("in"), ("\uFEFF" + text).getBytes(charset))
                        .rowsAtEverySplit(3))
                .isEqualTo(expected);
        assertThat(input.with(LineInputFormat.SPLIT_LINES, 2L).rows()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GBK", "GB18030"})
    void invalidBytesSpoilOnlyTheirOwnLine(String encoding) throws Exception {
        input.with(LineInputFormat.ENCODING, encoding)
                .on(folder.resolve("in"), HexFormat.of().parseHex("610a62e90a630a"));
        assertThat(input.rowsAtEverySplit(3))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("0:a"),
                        row -> assertThat(row)
                                .startsWith("bad: in, line 2, line: ")
                                .contains("not valid " + encoding, "encoding:"),
                        row -> assertThat(row).isEqualTo("5:c"));
    }

    @Test
    void aCharacterThatTheDecoderHoldsBackEndsTheFile() throws Exception {
        input.with(LineInputFormat.ENCODING, "x-ISCII91")
                .on(folder.resolve("in"), HexFormat.of().parseHex("b3ccd1ea"));
        assertThat(input.rows()).containsExactly("0:कमल।");
    }

    @Test
    void skipsLinesAndComments() throws Exception {
        input.with(LineInputFormat.SKIP_LINES, 2L).with(LineInputFormat.COMMENT, "//");
        assertThat(input.on(folder.resolve("in"), "a\n\nb\n// c\n/\n").rowsAtEverySplit(6))
                .containsExactly("3:b", "10:/");
    }

    @Test
    void splitsByLinesAlsoWhenCompressed() throws Exception {
        String text = "1\n2\r\n\n4\n5\n6\n7";
        input.with(LineInputFormat.SPLIT_LINES, 3L);
        assertThat(input.on(folder.resolve("in"), text).splits()).hasSize(3);
        assertThat(input.rows()).isEqualTo(expected(text));
        assertThat(input.on(folder.resolve("in.GZ"), compress(Codec.GZIP, text.getBytes(UTF_8)))
                        .splits())
                .hasSize(3);
        assertThat(input.rows()).isEqualTo(expected(text));
    }

    @Test
    void splitsBzip2OfManyArchivesAtEveryByte() throws Exception {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        List<String> members = List.of("", "a\r", "\nb\r", "c", "d", "", "\r", "\r", "e\n", "\n", "f\ng");
        for (String member : members) {
            stored.write(bzip2InSmallBlocks(member));
        }
        input.on(folder.resolve("in.bz2"), stored.toByteArray());
        for (long size : new long[] {1, 17, 40, 75, 120}) {
            assertThat(input.with(LineInputFormat.SPLIT_SIZE, size).rows())
                    .isEqualTo(expected(String.join("", members)));
        }
    }

    @Test
    void splitsBzip2BetweenBlocksAndRefusesItTruncated() throws Exception {
        String text = randomText(random, 200_000, "alpha", "\r\n", "b", "1", "é");
        byte[] stored = bzip2InSmallBlocks(text);
        input.with(LineInputFormat.SPLIT_SIZE, stored.length / 4L).on(folder.resolve("in.bz2"), stored);
        assertThat(input.splits()).hasSize(4);
        assertThat(input.rows()).isEqualTo(expected(text));
        for (int missing : new int[] {1, 9, 5000}) {
            input.on(folder.resolve("in.bz2"), Arrays.copyOf(stored, stored.length - missing));
            assertThatThrownBy(input::rows)
                    .isInstanceOf(JobException.class)
                    .hasMessageContaining("in.bz2 is truncated");
        }
    }

    private static byte[] bzip2InSmallBlocks(String text) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = new BZip2CompressorOutputStream(stored, 1)) {
            out.write(text.getBytes(UTF_8));
        }
        return stored.toByteArray();
    }

    @Test
    void refusesARecordPastTheLimit() throws Exception {
        input.with(LineInputFormat.MAX_RECORD_LENGTH, 4L);
        assertThat(input.on(folder.resolve("in"), "abcd\n").rows()).containsExactly("0:abcd");
        input.on(folder.resolve("in"), "abcd\nabcde\nf\n");
        assertThatThrownBy(input::rows)
                .isInstanceOf(JobException.class)
                .hasMessageContaining("line 2: a record is longer than 4 bytes");
    }
}
