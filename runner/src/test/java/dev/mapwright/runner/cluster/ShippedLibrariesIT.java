package dev.mapwright.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobProcess;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tool ships without some of Hadoop's libraries, which no test on Maven's class path would miss. */
class ShippedLibrariesIT {
    @Test
    void theyAreEnoughToRunAJobOnACluster(@TempDir Path folder) throws Exception {
        TestCluster cluster = TestCluster.get();
        cluster.write("/shipped/in", "b a b\n");
        String spec = Path.of("../specs/word-count.yaml").toAbsolutePath().toString();

        String printed = new JobProcess(folder)
                .shippedMapwright(
                        "run", spec, "/shipped/in", "/shipped/out", "--conf", cluster.configurationFolder.toString())
                .ends(0);

        assertThat(printed).contains("Submitted word-count as application_");
        assertThat(cluster.parts("/shipped/out")).isEqualTo(Map.of("part-r-00000", "a\t1\nb\t2\n"));
    }
}
