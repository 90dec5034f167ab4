package dev.mapwright.runtime.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Publishing two outputs, with a failure or a death at each call to the file system. */
class PublisherTest {
    private static final List<String> OUTPUTS = List.of("first", "second");

    private final Configuration configuration = new Configuration();
    private FailingFileSystem fileSystem;

    @TempDir
    Path root;

    @BeforeEach
    void mount() throws IOException {
        configuration.setClass("fs.failing.impl", FailingFileSystem.class, FileSystem.class);
        fileSystem = (FailingFileSystem) FileSystem.get(URI.create("failing:///"), configuration);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void everyFailureLeavesAllOldOrAllNew(boolean hasOld, boolean dies) throws IOException {
        String before = hasOld ? "old" : "none";
        Set<List<String>> seen = new HashSet<>();
        for (int call = 0; ; call++) {
            Path folder = Files.createDirectory(root.resolve("call-" + call));
            if (hasOld) {
                run(folder, "old", false);
            }
            fileSystem.failAt(call, dies);
            String message = "";
            try {
                run(folder, "new", hasOld);
            } catch (IOException failure) {
                message = failure.getMessage();
            }
            if (!fileSystem.recover()) {
                break;
            }
            List<String> left = contents(folder);
            seen.add(left);
            if (!dies) {
                assertThat(message).contains(folder.toString());
                assertThat(left).as(message).isIn(List.of(before, before), List.of("new", "new"));
                assertThat(left.contains("new") && message.contains("Nothing was published"))
                        .isFalse();
            }

            ageLocks(folder);
            try (Publisher next = new Publisher()) {
                claim(next, folder, true);
            }
            assertThat(contents(folder)).as("call %d", call).isIn(List.of(before, before), List.of("new", "new"));
            run(folder, "next", !contents(folder).contains("none"));
            assertThat(contents(folder)).containsExactly("next", "next");
            assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(OUTPUTS);
        }
        assertThat(seen).contains(List.of(before, before), List.of("new", "new"));
        assertThat(seen.contains(List.of("new", before))).isEqualTo(dies);
    }

    @Test
    void aHalfPublishedOutputThatSomeoneAddedToIsLeftAlone() throws IOException {
        Path folder = root;
        for (int call = 0; !contents(folder).contains("new"); call++) {
            Path tried = Files.createDirectory(root.resolve("call-" + call));
            fileSystem.failAt(call, true);
            assertThatThrownBy(() -> run(tried, "new", false)).isInstanceOf(IOException.class);
            fileSystem.recover();
            folder = tried;
        }
        Path dead = folder;
        Files.writeString(dead.resolve("first/notes.txt"), "mine");
        ageLocks(dead);

        assertThatThrownBy(() -> run(dead, "next", true)).hasMessageContaining("it holds notes.txt");
        assertThat(dead.resolve("first/notes.txt")).hasContent("mine");
    }

    @Test
    void aRunThatWasTakenForDeadPublishesNothingAndLeavesItsSuccessorAlone() throws IOException {
        try (Publisher successor = new Publisher()) {
            try (Publisher paused = new Publisher()) {
                List<StagedFolder> stale = claim(paused, root, false);
                ageLocks(root);
                stage(claim(successor, root, false), "successor");
                stage(stale, "paused");

                assertThatThrownBy(paused::publish).hasMessageContaining("another run took over");
            }
            successor.publish();
        }
        assertThat(contents(root)).containsExactly("successor", "successor");
    }

    private void run(Path folder, String text, boolean overwrite) throws IOException {
        try (Publisher publisher = new Publisher()) {
            stage(claim(publisher, folder, overwrite), text);
            publisher.publish();
        }
    }

    private List<StagedFolder> claim(Publisher publisher, Path folder, boolean overwrite) throws IOException {
        List<StagedFolder> claimed = new ArrayList<>();
        for (String name : OUTPUTS) {
            StagedFolder output = new StagedFolder(configuration, "failing://" + folder.resolve(name), overwrite);
            publisher.add(output);
            output.claim();
            claimed.add(output);
        }
        return claimed;
    }

    private static void stage(List<StagedFolder> outputs, String text) throws IOException {
        for (StagedFolder output : outputs) {
            Path staging = Files.createDirectories(LocalPaths.toNio(output.staging()));
            Files.writeString(staging.resolve("part-r-00000"), text);
            Files.writeString(staging.resolve("part-r-00001"), text);
        }
    }

    /** Each output's text, which must be whole. */
    private static List<String> contents(Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String name : OUTPUTS) {
            Path output = folder.resolve(name);
            texts.add(Files.exists(output) ? Files.readString(output.resolve("part-r-00000")) : "none");
            if (Files.exists(output)) {
                assertThat(output.resolve("part-r-00001")).hasSameTextualContentAs(output.resolve("part-r-00000"));
                assertThat(output.resolve("_SUCCESS")).exists();
            }
        }
        return texts;
    }

    private static void ageLocks(Path folder) throws IOException {
        try (DirectoryStream<Path> locks = Files.newDirectoryStream(folder, "*.lock")) {
            for (Path lock : locks) {
                Files.setLastModifiedTime(lock, FileTime.fromMillis(0));
            }
        }
    }
}
