package dev.mapwright.runner.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(booleans = {false, true})
class JobCacheTest {
    private static final CompiledJob JOB = new CompiledJob(
            "job.Driver",
            new TreeMap<>(Map.of("job.Driver", "driver".getBytes(UTF_8), "job.Mapper", "mapper".getBytes(UTF_8))));

    private final Path folder;
    private final JobCache cache;
    private final FileSystem memory = Jimfs.newFileSystem(Configuration.unix().toBuilder()
            .setAttributeViews("posix")
            .setDefaultAttributeValue("owner:owner", System.getProperty("user.name"))
            .build());

    JobCacheTest(boolean isInMemory, @TempDir Path temporary) {
        folder = (isInMemory ? memory.getPath("/home") : temporary).resolve("cache/jobs");
        cache = new JobCache(folder);
    }

    @AfterEach
    void close() throws IOException {
        memory.close();
    }

    private static void assertWhole(CompiledJob found) {
        assertThat(found).usingRecursiveComparison().isEqualTo(JOB);
    }

    @Test
    void itIsPrivateAndIsNotUsedOnceOthersCanWriteToIt() throws IOException {
        cache.store("key", JOB);
        assertWhole(cache.find("key").orElseThrow());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                .isEqualTo("rwx------");

        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        cache.store("other", JOB);
        assertThat(cache.find("key")).isEmpty();
        assertThat(folder.resolve("other")).doesNotExist();
    }

    @Test
    void noDamageGivesOtherClassesAndStoringAgainMendsIt() throws IOException {
        cache.store("key", JOB);
        byte[] whole = Files.readAllBytes(folder.resolve("key"));
        for (int place = 0; place < whole.length; place++) {
            byte[] changed = whole.clone();
            changed[place] ^= 0x21;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, place))) {
                Files.write(folder.resolve("key"), damaged);
                cache.find("key").ifPresent(JobCacheTest::assertWhole);
            }
        }
        Files.writeString(folder.resolve("key"), "not a zip");
        assertThat(cache.find("key")).isEmpty();
        cache.store("key", JOB);
        assertWhole(cache.find("key").orElseThrow());
    }

    @Test
    void readersAlwaysFindAnEntryThatOthersAreReplacing() {
        IntStream.range(0, 200).parallel().forEach(_ -> {
            cache.store("key", JOB);
            assertWhole(cache.find("key").orElseThrow());
        });
    }

    @Test
    void itIsBoundedAndKeepsWhatWasUsedLast() throws IOException {
        cache.store("used", JOB);
        Files.setLastModifiedTime(folder.resolve("used"), FileTime.fromMillis(0));
        for (int entry = 1; entry < JobCache.MAX_ENTRIES; entry++) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve("old-" + entry)), FileTime.fromMillis(1000));
        }
        assertThat(cache.find("used")).isPresent();
        cache.store("new", JOB);

        try (Stream<Path> entries = Files.list(folder)) {
            assertThat(entries)
                    .hasSizeLessThan(JobCache.MAX_ENTRIES)
                    .contains(folder.resolve("used"), folder.resolve("new"));
        }
    }
}
