package dev.mapwright.runtime.codec;

import static dev.mapwright.runtime.input.file.InputFixture.compress;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.xerial.snappy.SnappyFramedOutputStream;

class CodecTest {
    private static final byte[] TEXT = InputFixture.randomText(new Random(1), 120_000, "alpha ", "beta\n", "7", "é")
            .getBytes(UTF_8);

    private static byte[] decompress(Codec codec, byte[] stored) throws IOException {
        try (InputStream in = codec.decompress(new ByteArrayInputStream(stored), "data" + codec.suffix())) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsWhatItWritesAlsoEmptyOrJoined(Codec codec) throws IOException {
        assertThat(decompress(codec, compress(codec, new byte[0]))).isEmpty();
        byte[] noise = new byte[150_000];
        new Random(2).nextBytes(noise);
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        for (byte[] member : List.of(TEXT, new byte[0], noise)) {
            joined.write(compress(codec, member));
            expected.write(member);
        }
        assertThat(decompress(codec, joined.toByteArray())).isEqualTo(expected.toByteArray());
    }

    /** Hadoop's zstd needs its native library. */
    @ParameterizedTest
    @EnumSource(names = "ZSTD", mode = EnumSource.Mode.EXCLUDE)
    void agreesWithHadoop(Codec codec) throws Exception {
        CompressionCodec hadoop = (CompressionCodec)
                ReflectionUtils.newInstance(Class.forName(codec.hadoopClassName()), new Configuration());
        for (byte[] content : List.of(TEXT, new byte[0])) {
            try (InputStream in = hadoop.createInputStream(new ByteArrayInputStream(compress(codec, content)))) {
                assertThat(in.readAllBytes()).isEqualTo(content);
            }
            ByteArrayOutputStream stored = new ByteArrayOutputStream();
            try (OutputStream out = hadoop.createOutputStream(stored)) {
                out.write(content);
            }
            assertThat(decompress(codec, stored.toByteArray())).isEqualTo(content);
        }
    }

    @ParameterizedTest
    @EnumSource
    void refusesEveryTruncationAndOtherData(Codec codec) throws IOException {
        assertEveryTruncationFails(codec, compress(codec, Arrays.copyOf(TEXT, 300)));
        assertThatThrownBy(() -> decompress(codec, TEXT)).isInstanceOf(JobException.class);
    }

    /** Each holds "one two one two one two\n". */
    @ParameterizedTest
    @CsvSource({
        "GZIP,1f8b0800000000000003cbcf4b552829cf57c847a5b90005989d6d18000000",
        "BZIP2,425a6839314159265359d0074093000008d18000104000020184802000223d231086019c334a4c88a78bb9229c28486803a04980",
        "LZ4,04224d186440a711000000876f6e652074776f200800502074776f0a000000003f4ecc5e",
        "ZSTD,28b52ffd04587d0000486f6e652074776f200a0100eb0a17ebd01eec"
    })
    void readsTheToolsFiles(Codec codec, String hex) throws IOException {
        byte[] stored = HexFormat.of().parseHex(hex);
        assertThat(decompress(codec, stored)).asString(UTF_8).isEqualTo("one two one two one two\n");
        assertEveryTruncationFails(codec, stored);
        for (int extra = 1; extra < 10; extra++) {
            byte[] startOfSecond = HexFormat.of().parseHex(hex + hex.substring(0, 2 * extra));
            assertThatThrownBy(() -> decompress(codec, startOfSecond), "%d bytes more", extra)
                    .isInstanceOf(JobException.class);
        }
    }

    @Test
    void readsLinkedLz4BlocksAndSnappyFrames() throws IOException {
        byte[] content = Arrays.copyOf(TEXT, 300);
        ByteArrayOutputStream linked = new ByteArrayOutputStream();
        var parameters = new FramedLZ4CompressorOutputStream.Parameters(
                FramedLZ4CompressorOutputStream.BlockSize.K64, true, false, true);
        ByteArrayOutputStream framed = new ByteArrayOutputStream();
        try (OutputStream lz4 = new FramedLZ4CompressorOutputStream(linked, parameters);
                OutputStream snappy = new SnappyFramedOutputStream(framed)) {
            lz4.write(content);
            snappy.write(content);
        }
        assertThat(decompress(Codec.LZ4, linked.toByteArray())).isEqualTo(content);
        assertEveryTruncationFails(Codec.LZ4, linked.toByteArray());
        assertThat(decompress(Codec.SNAPPY, framed.toByteArray())).isEqualTo(content);
        for (int length = 11; length < framed.size(); length++) { // The first ten bytes are a whole, empty stream.
            byte[] truncated = Arrays.copyOf(framed.toByteArray(), length);
            assertThatThrownBy(() -> decompress(Codec.SNAPPY, truncated), "%d bytes", length)
                    .isInstanceOf(JobException.class);
        }
    }

    private static void assertEveryTruncationFails(Codec codec, byte[] stored) {
        for (int length = 0; length < stored.length; length++) {
            byte[] truncated = Arrays.copyOf(stored, length);
            assertThatThrownBy(() -> decompress(codec, truncated), "the first %d bytes", length)
                    .isInstanceOf(JobException.class)
                    .hasMessageStartingWith("data" + codec.suffix() + " is truncated or corrupt");
        }
    }
}
