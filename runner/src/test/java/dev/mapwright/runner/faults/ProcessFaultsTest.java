package dev.mapwright.runner.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.Faults;
import dev.mapwright.runner.testing.FileSearch;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.JobProcess;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Signals, full disks and permissions, which need a real process. */
class ProcessFaultsTest {
    private static final String INPUT = "input: {path: in, format: delimited, fields: {n: long}}\n";
    private static final String COPY = INPUT + "output: {path: data/out}\n";

    @TempDir
    Path folder;

    private JobFolder files;
    private JobProcess job;

    @BeforeEach
    void writeInput() throws IOException {
        files = new JobFolder(folder);
        files.write("in/numbers.txt", Faults.numbers(300_000));
        files.write("data/out/part-m-00000", "old\n");
        job = new JobProcess(folder).option("-XX:TieredStopAtLevel=1");
    }

    @AfterEach
    void kill() {
        job.close();
    }

    private void assertUntouched() {
        assertThat(files.lines("data/out")).containsExactly("old");
        assertThat(files.path("data").toFile().list()).containsExactly("out");
        assertThat(files.path("tmp")).isEmptyDirectory();
    }

    /** In a mapper, in the client while it samples for a sort, and in a reducer. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "map: [STALL]",
                "map: [STALL]\nreduce: [sort: [n]]\nreducers: 2",
                "reduce: [sort: [n], STALL]\nreducers: 1"
            })
    void cancellingStopsEvenWhatNeverReturnsAndLeavesNothing(String steps) throws Exception {
        Faults.writeJar(folder);
        job.packaged(Faults.DECLARED + COPY + steps.replace("STALL", "set: {n: \"stall(n, 'stalled')\"}"));

        job.hadoopJar("--overwrite").awaitFile("stalled").cancel();

        assertUntouched();
    }

    @Test
    void cancellingABusyJobLeavesNothing() throws Exception {
        job.packaged(COPY + "map: [explode: {m: 'range(1, 1000)'}]\nreduce: [sort: [m, n]]\nreducers: 1");
        job.hadoopJar("--overwrite").awaitFile("data/.out.mapwright");
        Thread.sleep(1500);

        job.cancel();

        assertUntouched();
    }

    @Test
    void afterAKillAtAnyMomentTheOutputIsWholeAndTheNextRunCleansUp() throws Exception {
        job.packaged(COPY);
        Random random = new Random(6);
        for (int round = 0; round < 4; round++) {
            job.hadoopJar("--overwrite").awaitFile("data/.out.mapwright.lock");
            Thread.sleep(300 + random.nextInt(900));
            job.close();
            if (Files.exists(files.path("data/out"))) {
                assertThat(files.lines("data/out").size()).isIn(1, 300_000);
            }
        }

        job.hadoopJar("--overwrite").ends(0);

        assertThat(files.lines("data/out")).hasSize(300_000);
        assertThat(files.path("data").toFile().list()).containsExactly("out");
        assertThat(files.path("tmp").toFile().list()).noneMatch(name -> name.startsWith("mapwright"));
    }

    @Test
    void aWorkingFolderThatOutlivedItsLockIsRemoved() throws Exception {
        String user = Integer.toHexString(System.getProperty("user.name").hashCode());
        files.write("tmp/mapwright-run-" + user + "-dead/spill", "rows");

        job.packaged(COPY).hadoopJar("--overwrite").ends(0);

        assertThat(files.path("tmp")).isEmptyDirectory();
    }

    @Test
    void aSecondProcessCannotTakeAnOutputThatIsBeingWritten() throws Exception {
        Faults.writeJar(folder);
        job.packaged(Faults.DECLARED + COPY + "map: [set: {n: \"stall(n, 'stalled')\"}]");
        job.hadoopJar("--overwrite").awaitFile("stalled");

        assertThat(new JobProcess(folder).hadoopJar("--overwrite").ends(1))
                .startsWith("error: another run is writing data/out");
    }

    /** The output's disk, and the one that the shuffle spills to. */
    @ParameterizedTest
    @ValueSource(strings = {"data", "tmp"})
    void aFullDiskIsNamed(String full) throws Exception {
        job.packaged(COPY + "map: [set: {m: \"sha256(cast(n as string))\"}]\n"
                + (full.equals("tmp") ? "reduce: [distinct: all]" : ""));
        String disk = files.path(full).toString();
        boolean isMounted = System.getProperty("user.name").equals("root")
                && succeeds("mount", "-t", "tmpfs", "-o", "size=12m", "tmpfs", disk);
        try {
            files.write("data/out/part-m-00000", "old\n");
            if (!isMounted) {
                job.limited("-f 16000");
            }

            assertThat(job.hadoopJar("--overwrite").ends(1))
                    .startsWith("error: cannot write ")
                    .contains(full + "/")
                    .containsAnyOf("No space left on device", "free some space", "File too large")
                    .hasLineCount(1);
            assertUntouched();
        } finally {
            assertThat(!isMounted || succeeds("umount", disk)).isTrue();
        }
    }

    private static boolean succeeds(String... command) throws IOException, InterruptedException {
        return new ProcessBuilder(command).start().waitFor() == 0;
    }

    @ParameterizedTest
    @CsvSource({"data, r-xr-xr-x, data/out", "in/numbers.txt, ---------, in/numbers.txt", "in, --x--x--x, in"})
    void aMissingPermissionIsNamed(String path, String permissions, String named) throws Exception {
        job.packaged(COPY).unprivileged();
        Files.setPosixFilePermissions(files.path(path), PosixFilePermissions.fromString(permissions));

        assertThat(job.hadoopJar("--overwrite").ends(1))
                .startsWith("error: ")
                .contains(named)
                .endsWith(": permission denied\n");
        assertUntouched();
    }

    @Test
    void aHomeFolderIsNeverReplacedEvenIfItLooksLikeAnOutput() throws Exception {
        files.write("home/part-of-my-life", "mine\n");

        assertThat(job.packaged(COPY).hadoopJar("--overwrite", "in", "home").ends(1))
                .contains("it is your home or working folder");
        assertThat(files.lines("home")).containsExactly("mine");
    }

    @Test
    void aPasswordIsInNothingThatTheToolWritesOrPrints() throws Exception {
        String password = "only-for-tests-5518";
        files.load(INPUT
                + "output: {format: jdbc, url: 'jdbc:sqlite:data.db', user: me, password_env: SECRET, table: numbers}");
        job.variable("SECRET", password);

        job.mapwright("run", "job.yaml", "--verbose", "--report", "report.json").ends(0);
        job.mapwright("generate", "job.yaml", "-o", "project").ends(0);
        job.mapwright("package", "job.yaml", "-o", "job.jar").ends(0);

        assertThat(FileSearch.holding(folder, password)).isEmpty();
        try (java.nio.file.FileSystem jar = FileSystems.newFileSystem(files.path("job.jar"))) {
            assertThat(FileSearch.holding(jar.getPath("/"), password)).isEmpty();
            assertThat(FileSearch.holding(jar.getPath("/"), "SECRET")).isNotEmpty();
        }
    }
}
