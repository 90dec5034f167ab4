package dev.mapwright.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.gallery.Gallery;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.RemoteIterator;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The gallery gives the same files on HDFS and YARN as embedded. The profile {@code cluster} runs all of it. */
@Timeout(value = 900, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GalleryOnYarnTest {
    /** Each job takes seconds to start here, so a few rounds must do. */
    private static final Map<String, Map<String, String>> PARAMETERS = Map.of("pagerank", Map.of("tolerance", "0.1"));

    @TempDir
    private Path folder;

    /** By default: several outputs with bad records, and formats from a user's jar. */
    static List<String> names() throws IOException {
        return Boolean.getBoolean("tests.cluster") ? Gallery.names() : List.of("clean-logs", "custom-formats");
    }

    @ParameterizedTest
    @MethodSource("names")
    void sameFilesAndCountsAsEmbedded(String name) throws IOException {
        TestCluster cluster = TestCluster.get();
        Gallery gallery = Gallery.copyTo(folder);
        String remote = cluster.hdfs.getUri() + "/" + folder.getFileName();
        cluster.hdfs.copyFromLocalFile(
                new org.apache.hadoop.fs.Path(gallery.data().toUri()), new org.apache.hadoop.fs.Path(remote, "data"));

        RunResult embedded = run(new JobFolder(folder), gallery, name, folder.toString());
        RunResult onYarn = run(new JobFolder(folder).onCluster(cluster.configurationFolder), gallery, name, remote);

        assertThat(remoteOutputs(cluster.hdfs, remote)).isNotEmpty().isEqualTo(localOutputs());
        assertThat(onYarn.totals())
                .usingRecursiveComparison()
                .comparingOnlyFields("read", "blank", "bad", "counters", "written")
                .isEqualTo(embedded.totals());
    }

    private static RunResult run(JobFolder jobs, Gallery gallery, String name, String root) throws IOException {
        CheckedSpec spec = gallery.load(name, root + "/data", root + "/out");
        Arguments arguments = new Arguments(PARAMETERS.getOrDefault(name, Map.of()), List.of(), false);
        return JobFolder.succeeded(jobs.run(spec, JobFolder.compile(spec), arguments, new RunListener() {}));
    }

    private Map<String, String> localOutputs() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : Gallery.filesIn(folder.resolve("out"))) {
            texts.put("/" + folder.relativize(file), Files.readString(file).replace(folder.toString(), ""));
        }
        return texts;
    }

    private static Map<String, String> remoteOutputs(FileSystem hdfs, String root) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        RemoteIterator<LocatedFileStatus> files = hdfs.listFiles(new org.apache.hadoop.fs.Path(root, "out"), true);
        while (files.hasNext()) {
            org.apache.hadoop.fs.Path file = files.next().getPath();
            try (InputStream in = hdfs.open(file)) {
                texts.put(file.toString().replace(root, ""), new String(in.readAllBytes(), UTF_8).replace(root, ""));
            }
        }
        return texts;
    }
}
