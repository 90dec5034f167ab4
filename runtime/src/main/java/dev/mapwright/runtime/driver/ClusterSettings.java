package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.Defaults;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.task.Output;
import java.io.IOException;
import java.util.Collection;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** What a job needs on a cluster and not when embedded. */
final class ClusterSettings {
    /** Hadoop's sort buffer may take this part of a mapper's heap. */
    private static final int SORT_BUFFER_SHARE = 3;
    /** How long the application master gets to stop its tasks, before YARN is told to. Hadoop waits ten seconds. */
    private static final long KILL_PATIENCE_MILLISECONDS = 1000;

    private ClusterSettings() {}

    static void apply(Job job, Collection<Path> inputFiles) throws IOException {
        Configuration configuration = job.getConfiguration();
        if (Defaults.isUntouched(configuration, MRJobConfig.MR_AM_HARD_KILL_TIMEOUT_MS)) {
            configuration.setLong(MRJobConfig.MR_AM_HARD_KILL_TIMEOUT_MS, KILL_PATIENCE_MILLISECONDS);
        }
        fitSortBuffer(configuration);
        obtainTokens(job, inputFiles);
    }

    /** Each mapper allocates the buffer whole, so one that is too large for the container fails every attempt. */
    private static void fitSortBuffer(Configuration job) {
        int heapMegabytes = JobConf.parseMaximumHeapSizeMB(new JobConf(job).getTaskJavaOpts(TaskType.MAP));
        int most = heapMegabytes / SORT_BUFFER_SHARE;
        if (most > 0 && job.getInt(MRJobConfig.IO_SORT_MB, 0) > most) {
            job.setInt(MRJobConfig.IO_SORT_MB, most);
        }
    }

    /** With Kerberos, tasks reach only the file systems that they bring a token for. Without it, this does nothing. */
    private static void obtainTokens(Job job, Collection<Path> inputFiles) throws IOException {
        Configuration configuration = job.getConfiguration();
        Path[] roots = Stream.of(
                        inputFiles.stream(),
                        Output.allOf(configuration).stream().flatMap(output -> output.folder().stream()),
                        Stream.of(Scratch.runFolder(configuration)))
                .flatMap(paths -> paths)
                .map(path -> new Path(path.toUri().resolve("/")))
                .distinct()
                .toArray(Path[]::new);
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), roots, configuration);
    }
}
