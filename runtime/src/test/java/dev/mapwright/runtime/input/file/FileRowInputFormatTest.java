package dev.mapwright.runtime.input.file;

import static dev.mapwright.runtime.input.file.InputFixture.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.lines.LineInputFormat;
import dev.mapwright.runtime.input.RowInputFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.MRConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileRowInputFormatTest {
    @TempDir
    Path folder;

    private InputFixture input(String... paths) {
        return new InputFixture(LineInputFormat::new, field("line", "string"))
                .with(
                        FileRowInputFormat.PATHS,
                        Stream.of(paths).map(path -> folder + "/" + path).toList());
    }

    private void write(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name + "\n");
        }
    }

    @Test
    void readsAwkwardNamesOnceInOrderAndPassesOverHiddenOnes() throws Exception {
        write("in/b[1].txt", "in/12:30, a b.txt", "in/100%25#?", "in/deep/er/c", "in/_SUCCESS", "in/.git/x");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("in/deep"));
        assertThat(input("in", "in/b[1].txt", "link", "in/1*").rows())
                .containsExactly("in/100%25#?", "in/12:30, a b.txt", "in/b[1].txt", "in/deep/er/c");
        assertThat(input("in/_SUCCESS").rows()).containsExactly("in/_SUCCESS");
    }

    @Test
    void expandsGlobs() throws Exception {
        write("a/x.txt", "a/y.log", "a/_z.txt", "b/1:2.txt", "c/d/x.txt");
        assertThat(input("*/*.txt").rows()).containsExactly("a/x.txt", "b/1:2.txt");
        assertThat(input("{a,c/d}/[xy].*").rows()).containsExactly("a/x.txt", "a/y.log", "c/d/x.txt");
        assertThat(InputFiles.matches(input("{b,c}").configuration()))
                .hasSize(2)
                .allMatch(FileStatus::isDirectory);
    }

    @Test
    void namesWhatCannotBeRead() throws Exception {
        write("loop/a", "dangling/a");
        Files.createSymbolicLink(folder.resolve("loop/back"), folder.resolve("loop"));
        Files.createSymbolicLink(folder.resolve("dangling/b"), folder.resolve("gone"));
        Map.of(
                        "loop", "loop/back is a link back",
                        "dangling", "dangling/b is a link to",
                        "none.txt", "none.txt does not exist",
                        "*.csv", "*.csv matches no file",
                        "[a", "[a cannot be read")
                .forEach((path, message) -> assertThatThrownBy(() -> input(path).splits())
                        .isInstanceOf(JobException.class)
                        .hasMessageContaining(message));
    }

    @Test
    void ignoresAStaleChecksumFile() throws Exception {
        try (OutputStream out = FileSystem.getLocal(new Configuration()).create(InputFiles.parse(folder + "/a"))) {
            out.write("old\n".getBytes(UTF_8));
        }
        write("a");
        assertThat(input("a").rows()).containsExactly("a");
    }

    @Test
    void cutsAsTheSpecSays() throws Exception {
        write("in/a", "in/b", "in/c");
        Files.createDirectory(folder.resolve("empty"));
        assertThat(input("empty").splits()).isEmpty();
        assertThat(input("in").splits()).hasSize(1);
        assertThat(input("in").with(FileRowInputFormat.SPLIT_PER_FILE, true).splits())
                .hasSize(3);
        assertThat(input("in").with(FileRowInputFormat.SPLIT_SIZE, 2L).splits()).hasSize(9);
        InputFixture sized = input("in").with(FileRowInputFormat.SPLIT_SIZE, 10L);
        assertThat(sized.splits()).hasSize(3);
        assertThat(sized.with(FileRowInputFormat.SPLIT_COMBINE, true).splits()).hasSize(2);
        assertThat(sized.rows()).containsExactly("in/a", "in/b", "in/c");
    }

    @Test
    void sharesLargeInputsAmongCoresOrByBlocks() throws Exception {
        for (String name : List.of("a", "b", "c")) {
            try (RandomAccessFile file =
                    new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
                file.setLength(300L << 20);
            }
        }
        InputFixture input = input("");
        input.configuration().setInt("mapreduce.local.map.tasks.maximum", 4);
        assertThat(megabytes(input)).containsExactly(225L, 225L, 225L, 225L);
        input.configuration().set(MRConfig.FRAMEWORK_NAME, "yarn");
        assertThat(megabytes(input)).containsExactly(256L, 44L, 256L, 44L, 256L, 44L);
        assertThat(megabytes(input.with(RowInputFormat.SAMPLE_SPLITS, 9L)))
                .hasSize(9)
                .containsOnly(100L);
    }

    private static List<Long> megabytes(InputFixture input) throws IOException {
        return input.splits().stream()
                .map(split -> Math.round(((FilePiecesSplit) split).getLength() / (double) (1 << 20)))
                .toList();
    }
}
