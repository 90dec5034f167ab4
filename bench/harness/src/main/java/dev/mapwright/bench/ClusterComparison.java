package dev.mapwright.bench;

import static java.util.Objects.requireNonNull;

import dev.mapwright.bench.check.Digest;
import dev.mapwright.bench.check.Outputs;
import dev.mapwright.bench.data.Table;
import dev.mapwright.bench.mapwright.MapwrightEngine;
import dev.mapwright.bench.process.Engine;
import dev.mapwright.bench.process.Measurement;
import dev.mapwright.bench.process.Setting;
import dev.mapwright.bench.textbook.TextbookEngine;
import dev.mapwright.bench.workload.Workload;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * What jobs cost a cluster, by Hadoop's counters. The cluster must run nothing else, and its home folder is written to:
 * each data set under its name, {@code out} and {@code scratch}.
 */
final class ClusterComparison {
    private ClusterComparison() {}

    static String of(Setting setting, List<Workload> workloads) throws IOException, SQLException, InterruptedException {
        Thread.currentThread()
                .setContextClassLoader(new URLClassLoader(
                        new URL[] {requireNonNull(setting.cluster()).toUri().toURL()}));
        Cluster cluster = new Cluster(new JobConf());
        FileSystem files = cluster.getFileSystem();
        StringBuilder table = new StringBuilder(
                "| Workload | Engine | Task seconds | Shuffled, MB | Rows |\n|---|---|--:|--:|--:|\n");
        for (Workload workload :
                workloads.stream().filter(new TextbookEngine()::supports).toList()) {
            for (Table data : workload.tables()) {
                Path local = new Path(setting.data().folderOf(data).toUri());
                if (!files.exists(new Path(data.name()))) {
                    files.copyFromLocalFile(local, new Path(data.name()));
                }
            }
            Digest first = null;
            for (Engine engine : List.of(new MapwrightEngine(), new TextbookEngine())) {
                Counters total = run(cluster, engine, workload, setting);
                files.copyToLocalFile(
                        true, new Path("out"), new Path(setting.data().output().toUri()), true);
                Digest rows = Outputs.digest(workload, setting.data());
                first = first == null ? rows : first;
                if (!rows.agreesWith(first)) {
                    throw new IOException("the rows of " + workload.name() + " differ");
                }
                table.append("| %s | %s | %.1f | %.1f | %d |\n"
                        .formatted(
                                workload.name(),
                                engine.name(),
                                (total.findCounter(JobCounter.MILLIS_MAPS).getValue()
                                                + total.findCounter(JobCounter.MILLIS_REDUCES)
                                                        .getValue())
                                        / 1e3,
                                total.findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES)
                                                .getValue()
                                        / 1e6,
                                rows.rows()));
            }
        }
        setting.data().clear();
        return table.toString();
    }

    private static Counters run(Cluster cluster, Engine engine, Workload workload, Setting setting)
            throws IOException, InterruptedException {
        setting.data().clear();
        List<JobID> earlier =
                Stream.of(cluster.getAllJobStatuses()).map(JobStatus::getJobID).toList();
        Measurement.of(engine.process(workload, setting), setting.data(), Setting.HOME.resolve("target/cluster.log"));
        Counters total = new Counters();
        for (JobStatus job : cluster.getAllJobStatuses()) {
            if (!earlier.contains(job.getJobID())) {
                total.incrAllCounters(cluster.getJob(job.getJobID()).getCounters());
            }
        }
        return total;
    }
}
