package dev.mapwright.runner.cluster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.UserJar;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.shuffle.Shuffle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Jobs give the same rows on HDFS and YARN as embedded. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class YarnTest {
    @TempDir
    Path folder;

    private JobFolder embedded;
    private JobFolder onYarn;
    private TestCluster cluster;

    @BeforeEach
    void start() throws IOException {
        cluster = TestCluster.get();
        embedded = new JobFolder(folder);
        onYarn = new JobFolder(folder).onCluster(cluster.configurationFolder);
    }

    private String hdfs(String name) {
        return cluster.hdfs.getUri() + "/" + folder.getFileName() + "/" + name;
    }

    private void writeBoth(String name, String text) throws IOException {
        embedded.write(name, text);
        cluster.write(hdfs(name), text);
    }

    @Test
    void severalMappersAndTwoReducersShuffleSortedBlocks() throws IOException {
        Random random = new Random(1);
        writeBoth(
                "in.txt",
                IntStream.range(0, 60_000)
                        .mapToObj(_ -> "hot " + "shared-prefix-".repeat(4) + random.nextInt(30_000) + "\n")
                        .collect(joining()));
        String spec = """
                input: {path: "DIR/in.txt", split: {size: 1500KB}}
                map:
                  - explode: {word: words(line)}
                reduce:
                  - group: {by: [word], aggregate: {count: count()}}
                reducers: 2
                output: {path: "DIR/out"}
                """;

        RunResult result = JobFolder.succeeded(
                onYarn.set(Shuffle.BUFFER_BYTES.key(), 200_000).run(spec.replace("DIR/", hdfs(""))));

        assertThat(result.jobs().getFirst().splits()).isEqualTo(3);
        assertThat(result.totals().read()).isEqualTo(60_000);
        assertThat(embedded.rows(spec)).contains("hot\t60000");
        assertThat(cluster.parts(hdfs("out")))
                .isEqualTo(Map.of(
                        "part-r-00000",
                        Files.readString(folder.resolve("out/part-r-00000")),
                        "part-r-00001",
                        Files.readString(folder.resolve("out/part-r-00001"))));
    }

    @Test
    void aMapSideJoinATotalSortAndAUsersJarWorkTogether() throws IOException {
        UserJar.write(folder.resolve("shout.jar"), "com.acme.Shout", """
                package com.acme;
                public class Shout { public static String of(String text) { return text + "!"; } }""");
        writeBoth("names.txt", "0\tnought\n1\tone\n2\ttwo\n");
        writeBoth(
                "in.txt",
                IntStream.range(0, 3000)
                        .mapToObj(n -> n * 7919 % 3000 + "\t" + n % 4 + "\n")
                        .collect(joining()));
        String spec = """
                jars: [shout.jar]
                functions:
                  shout: {method: com.acme.Shout.of, args: [string], returns: string}
                stages:
                  names:
                    input: {path: "DIR/names.txt", format: delimited, fields: {id: int, name: string}}
                input: {path: "DIR/in.txt", format: delimited, fields: {n: int, id: int}}
                map:
                  - join: {with: names, on: [id]}
                  - set: {name: shout(name)}
                reduce:
                  - sort: [n desc]
                reducers: 2
                output: {path: "DIR/out"}
                """;

        JobFolder.succeeded(onYarn.run(spec.replace("DIR/", hdfs(""))));

        SortedMap<String, String> parts = cluster.parts(hdfs("out"));
        assertThat(parts.values())
                .hasSize(2)
                .allSatisfy(part -> assertThat(part.lines().count()).isBetween(1000L, 1250L));
        assertThat(String.join("", parts.values()).lines().toList())
                .isEqualTo(embedded.rows(spec))
                .hasSize(2250)
                .endsWith("0\t0\tnought!");
    }
}
