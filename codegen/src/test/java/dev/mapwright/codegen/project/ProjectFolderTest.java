package dev.mapwright.codegen.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Jimfs;
import dev.mapwright.codegen.JobSources;
import dev.mapwright.codegen.plan.Plans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;

/** {@code generate} and its {@code --check}, on a file system in memory. */
class ProjectFolderTest {
    private static final String MAPPER = "src/main/java/com/acme/CopyMapper.java";

    private final Path folder =
            Jimfs.newFileSystem(com.google.common.jimfs.Configuration.unix()).getPath("/work/project");

    private static SortedMap<String, String> files(String name, String format) {
        return MavenProject.files(
                JobSources.generate(Plans.spec("name: " + name
                        + "\njava_package: com.acme\ninput: INPUT\noutput: {path: out, format: " + format + "}\n")),
                List.of());
    }

    private ProjectFolder project(String name) {
        return new ProjectFolder(folder, files(name, "text"));
    }

    @Test
    void whatWasJustWrittenHasNoDifferences() throws IOException {
        assertThat(project("copy").differences()).contains("pom.xml is missing");

        project("copy").write();

        assertThat(project("copy").differences()).isEmpty();
        assertThat(folder.resolve(MAPPER)).content().contains("class CopyMapper extends RowMapper");
    }

    @Test
    void anEditedFileDiffersAndIsWrittenAgain() throws IOException {
        project("copy").write();
        Files.writeString(folder.resolve(MAPPER), "// mine", StandardOpenOption.APPEND);

        assertThat(project("copy").differences()).containsExactly(MAPPER + " differs");
        project("copy").write();
        assertThat(project("copy").differences()).isEmpty();
    }

    @Test
    void classesThatAreNoLongerGeneratedGoButTheUsersOwnStay() throws IOException {
        project("copy").write();
        Path own = Files.writeString(folder.resolve("src/main/java/com/acme/Mine.java"), "class Mine {}");

        assertThat(project("move").differences()).contains(MAPPER + " is no longer generated");
        project("move").write();

        assertThat(folder.resolve(MAPPER)).doesNotExist();
        assertThat(own).exists();
    }

    @Test
    void somebodyElsesProjectIsNotReplaced() throws IOException {
        Path pom = Files.writeString(Files.createDirectories(folder).resolve("pom.xml"), "mine");

        assertThatThrownBy(() -> project("copy").write()).hasMessageContaining("pom.xml was not generated");
        assertThat(pom).hasContent("mine");
        assertThat(folder.resolve("src")).doesNotExist();
    }

    @Test
    void aProjectHoldsOnlyTheFormatsAndLibrariesThatItUses() {
        SortedMap<String, String> text = files("copy", "text");
        SortedMap<String, String> parquet = files("copy", "parquet");

        assertThat(text.keySet())
                .anyMatch(path -> path.contains("/delimited/"))
                .noneMatch(path -> path.matches(".*/(parquet|avro|jsonl|jdbc|csv)/.*"));
        assertThat(text.get("pom.xml")).contains("hadoop-client").doesNotContain("parquet", "sqlite", "{{", "@");
        assertThat(parquet.get("pom.xml"))
                .contains("<artifactId>parquet-hadoop</artifactId>")
                .doesNotContain("sqlite");
    }
}
