package dev.mapwright.runner.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.testing.Faults;
import dev.mapwright.runner.testing.FileSearch;
import dev.mapwright.runner.testing.JobFolder;
import dev.mapwright.runner.testing.JobProcess;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.driver.Summary;
import dev.mapwright.runtime.publish.Claim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.split.SplitMetaInfoReader;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Faults on real HDFS and YARN. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class YarnFaultsTest {
    private static final Arguments OVERWRITE = new Arguments(Map.of(), List.of(), true);

    @TempDir
    Path folder;

    private TestCluster cluster;
    private JobProcess job;
    private String data;

    @BeforeEach
    void start() throws IOException {
        cluster = TestCluster.get();
        job = new JobProcess(folder).option("-XX:TieredStopAtLevel=1");
        data = "/" + folder.getFileName();
        Faults.writeJar(folder);
    }

    @AfterEach
    void kill() {
        job.close();
    }

    private JobProcess submit(String spec) throws IOException {
        return job.packaged(Faults.DECLARED + spec.replace("HDFS/", data + "/"))
                .hadoopJar(
                        "-conf",
                        cluster.configurationFolder.resolve("core-site.xml").toString(),
                        "-D",
                        "mapreduce.task.progress-report.interval=200");
    }

    private List<String> rows(String output) throws IOException {
        return String.join("", cluster.parts(data + "/" + output).values())
                .lines()
                .toList();
    }

    private List<String> names(String path) throws IOException {
        return Stream.of(cluster.hdfs.listStatus(new org.apache.hadoop.fs.Path(path)))
                .map(entry -> entry.getPath().getName())
                .toList();
    }

    private RMApp lastApplication() {
        return Collections.max(
                cluster.yarn.getResourceManager().getRMContext().getRMApps().values(),
                Comparator.comparing(RMApp::getApplicationId));
    }

    @Test
    void attemptsThatDieAndSpeculativeTwinsLeaveEachRowOnceAndThePasswordNowhere() throws Exception {
        String password = "only-for-tests-9046";
        List<String> numbers = Faults.numbers(40_000).lines().toList();
        // A mapper that has read all of its input into a buffer seems done, and would get no twin when it hangs.
        String padding = "\t" + "x".repeat(500) + "\n";
        cluster.write(data + "/in/a", String.join(padding, numbers.subList(0, 20_000)) + padding);
        cluster.write(data + "/in/b", String.join(padding, numbers.subList(20_000, 40_000)) + padding);
        String pipeline = """
                input: {path: HDFS/in, format: delimited, fields: {n: long, padding: string}, split: {per_file: true}}
                STEPS
                  - set: {n: unlucky(n), parity: n % 2}
                  - check: n % 1000 != 0
                  - counter: {name: NAME}
                output:
                  - {path: HDFS/NAME, fields: [n]}
                  - {path: HDFS/NAME-routed, fields: [n], route: [to: "parity-{parity}"]}
                  - {format: jdbc, url: "jdbc:sqlite:DIR/NAME.db", user: me, password_env: SECRET, table: numbers, fields: [n]}
                """;
        job.variable("SECRET", password);

        submit("bad_records: {action: skip, max: 80, path: HDFS/bad}\nstages:\n  mapped:\n"
                + pipeline.replace("STEPS", "map:").replace("NAME", "mapped").indent(4)
                + pipeline.replace("STEPS", "reduce:\n  - distinct: [n]").replace("NAME", "reduced"));
        Set<String> seen = new HashSet<>();
        for (; job.isAlive(); Thread.sleep(300)) {
            ProcessHandle.current().descendants().forEach(process -> seen.add(commandLine(process)));
        }

        assertThat(job.ends(0))
                .contains(
                        "Submitted mapped as application_",
                        "http://",
                        "Read 80,000 records",
                        "Skipped 80 bad records",
                        "mapped = 39,960",
                        "reduced = 39,960")
                .doesNotContain(password);
        assertThat(seen)
                .anyMatch(command -> command.contains("_m_000000_1 "))
                .anyMatch(command -> command.contains("_m_000001_1 "))
                .anyMatch(command -> command.contains("_r_000000_1 "))
                .noneMatch(command -> command.contains(password));
        List<Long> good =
                numbers.stream().map(Long::valueOf).filter(n -> n % 1000 != 0).toList();
        for (String output : List.of("mapped", "mapped-routed", "reduced", "reduced-routed")) {
            assertThat(rows(output).stream().map(Long::valueOf).sorted().toList())
                    .isEqualTo(good);
        }
        for (String name : List.of("mapped", "reduced")) {
            try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(name + ".db"));
                    Statement statement = database.createStatement();
                    ResultSet counts = statement.executeQuery("SELECT count(*), count(DISTINCT n) FROM numbers")) {
                assertThat(List.of(counts.getInt(1), counts.getInt(2))).containsOnly(good.size());
            }
        }
        assertThat(rows("bad")).hasSize(80).doesNotHaveDuplicates();
        // HDFS keeps each job.xml in the job history, and the node manager keeps the containers' logs and scripts.
        assertThat(FileSearch.holding(cluster.root, "mapwright.scratch.run")).isNotEmpty();
        assertThat(FileSearch.holding(cluster.root, password)).isEmpty();
        assertThat(FileSearch.holding(cluster.yarn.getTestWorkDir().toPath(), password))
                .allMatch(file -> file.toString().endsWith("tokens"));
    }

    private static String commandLine(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "cmdline"))
                    .replace('\0', ' ');
        } catch (IOException _) {
            return process.info().commandLine().orElse("");
        }
    }

    @Test
    void cancellingKillsTheApplicationAndLeavesNothing() throws Exception {
        cluster.write(data + "/in", "1\n");

        new JobFolder(folder).load(Faults.DECLARED + """
                input: {path: HDFS/in, format: delimited, fields: {n: long}}
                map: [set: {n: "stall(n, 'DIR/stalled')"}]
                output: {path: HDFS/out}
                """.replace("HDFS", data));
        job.variable("HADOOP_CONF_DIR", cluster.configurationFolder.toString());

        String printed = job.mapwright("run", "job.yaml").awaitFile("stalled").cancel();

        RMApp application = lastApplication();
        assertThat(printed).contains(application.getApplicationId() + ": http://");
        while (application.getFinalApplicationStatus() == FinalApplicationStatus.UNDEFINED) {
            Thread.sleep(50);
        }
        assertThat(application.getFinalApplicationStatus()).isEqualTo(FinalApplicationStatus.KILLED);
        assertThat(names(data)).containsExactly("in");
        assertThat(names(".mapwright")).isEmpty();
    }

    @Test
    void theClustersFilesAreHonouredAndABadRecordReadsAsItDoesLocally() throws IOException {
        JobFolder onYarn = new JobFolder(folder)
                .onCluster(cluster.configurationWith(
                        folder.resolve("conf"),
                        Map.of(
                                "mapreduce.job.queuename", "nightly",
                                "mapred.child.java.opts", "-XX:TieredStopAtLevel=1",
                                "mapreduce.map.memory.mb", "256",
                                "mapreduce.map.maxattempts", "1000",
                                "mapreduce.task.io.sort.mb", "400")));
        cluster.write(data + "/in", "1\nx\n");
        onYarn.write("in", "1\nx\n");
        String spec =
                "input: {path: DIR/in, format: delimited, fields: {n: long}}\nreduce: [distinct: [n]]\noutput: {path: DIR/out}";
        CheckedSpec checked = onYarn.load(spec.replace("DIR", TestCluster.NAME_SERVICE + data));
        List<String> hosts = new ArrayList<>();

        RunResult result = onYarn.run(checked, JobFolder.compile(checked), OVERWRITE, new RunListener() {
            @Override
            public void running(Job running) throws IOException {
                Configuration settings = running.getConfiguration();
                if (hosts.isEmpty()) {
                    org.apache.hadoop.fs.Path submitted =
                            new org.apache.hadoop.fs.Path(settings.get(MRJobConfig.MAPREDUCE_JOB_DIR));
                    hosts.addAll(List.of(SplitMetaInfoReader.readSplitMetaInfo(
                            running.getJobID(), submitted.getFileSystem(settings), settings, submitted)[0]
                            .getLocations()));
                }
            }
        });

        assertThat(Summary.of(result))
                .contains("bad record in")
                .isEqualTo(new JobFolder(folder)
                        .failure(spec)
                        .replace(folder.toString(), TestCluster.NAME_SERVICE + data));
        assertThat(lastApplication().getQueue()).endsWith("nightly");
        assertThat(hosts)
                .containsExactly(
                        cluster.hdfs.getFileBlockLocations(new org.apache.hadoop.fs.Path(data + "/in"), 0, 1)[0]
                                .getHosts());
        assertThat(names(data)).containsExactly("in");
    }

    @Test
    void ofTwoRunsToOneOutputOnHdfsTheFirstWins() throws IOException {
        JobFolder files = new JobFolder(folder);
        files.write("in", "row\n");
        String spec = "input: {path: DIR/in}\noutput: {path: '" + cluster.hdfs.getUri() + data + "/out'}";
        CheckedSpec checked = files.load(spec);

        JobFolder.succeeded(files.run(checked, JobFolder.compile(checked), OVERWRITE, new RunListener() {
            @Override
            public void submitted(Job first) {
                assertThat(files.failure(spec)).contains("another run is writing");
            }
        }));

        assertThat(rows("out")).containsExactly("row");
        assertThat(names(data)).containsExactly("out");
    }

    @Test
    void onlyOneOfManyRunsTakesOverAStaleLock() throws Exception {
        int runs = 6;
        org.apache.hadoop.fs.Path lock = cluster.hdfs.makeQualified(new org.apache.hadoop.fs.Path(data, "lock"));
        CyclicBarrier together = new CyclicBarrier(runs);
        Callable<Optional<Claim>> take = () -> {
            together.await();
            return Claim.take(cluster.hdfs, lock);
        };
        try (ExecutorService threads = Executors.newFixedThreadPool(runs)) {
            for (int round = 0; round < 10; round++) {
                cluster.write(lock.toString(), "a dead run");
                cluster.hdfs.setTimes(lock, 1, -1);

                List<Claim> taken = threads.invokeAll(Collections.nCopies(runs, take)).stream()
                        .flatMap(result -> result.resultNow().stream())
                        .toList();

                assertThat(taken).hasSize(1);
                taken.getFirst().close();
            }
        }
    }
}
