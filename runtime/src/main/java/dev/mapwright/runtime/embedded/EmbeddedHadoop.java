package dev.mapwright.runtime.embedded;

import dev.mapwright.runtime.config.Defaults;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.shuffle.Shuffle;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The settings of an embedded run. Each gives way to one that the user or a site file made. */
public final class EmbeddedHadoop {
    /** With less heap than this for each task, fewer tasks run at once. */
    private static final long MIN_TASK_HEAP = 96L << 20;

    private static final long MEGABYTE = 1 << 20;

    private static final List<String> SERVER_KEYS = List.of(
            "yarn.",
            "mapreduce.jobhistory.",
            "mapreduce.shuffle.",
            "ha.",
            "hadoop.registry.",
            "hadoop.http.",
            "hadoop.zk.");

    private EmbeddedHadoop() {}

    /** Call it before anything touches a local file through Hadoop. */
    public static void configure(Configuration configuration) throws IOException {
        dropClusterDefaults(configuration);
        long heap = Runtime.getRuntime().maxMemory();
        long tasks = Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), heap / MIN_TASK_HEAP));
        setDefault(configuration, "mapreduce.local.map.tasks.maximum", tasks);
        setDefault(configuration, "mapreduce.local.reduce.tasks.maximum", tasks);
        setDefault(configuration, MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 250);
        setDefault(configuration, "io.file.buffer.size", 128 * 1024);
        setDefault(configuration, "mapreduce.task.io.sort.factor", 100);
        setDefault(configuration, "mapreduce.reduce.memory.totalbytes", Resources.taskHeap(configuration) / 2);
        setDefault(configuration, "mapreduce.reduce.input.buffer.percent", 0.6);
        setDefault(configuration, "mapreduce.reduce.shuffle.memory.limit.percent", 0.5);
        setDefault(configuration, "mapreduce.reduce.shuffle.merge.percent", 0.9);
        setDefault(configuration, "mapreduce.job.process-tree.class", NoProcessTree.class.getName());
        setDefault(configuration, "fs.file.impl", PlainLocalFileSystem.class.getName());
        // Hadoop may have cached its own local file system already, as it does for -libjars.
        if (configuration.getClass("fs.file.impl", null)
                != FileSystem.getLocal(configuration).getClass()) {
            configuration.setBoolean("fs.file.impl.disable.cache", true);
        }
    }

    /** Each job copies, writes and parses the configuration several times, and most of it is about servers. */
    private static void dropClusterDefaults(Configuration configuration) {
        for (Map.Entry<String, String> entry : configuration) {
            String key = entry.getKey();
            if (SERVER_KEYS.stream().anyMatch(key::startsWith) && Defaults.isUntouched(configuration, key)) {
                configuration.unset(key);
            }
        }
    }

    /** Keeps Hadoop's own working files in a run's scratch folder. */
    public static void useScratch(Configuration configuration, Path scratch) {
        String folder = scratch.toUri().getPath();
        setDefault(configuration, MRConfig.LOCAL_DIR, folder + "/local");
        setDefault(configuration, "mapreduce.jobtracker.staging.root.dir", folder + "/staging");
    }

    /** Sizes Hadoop's sort buffer, which each mapper allocates whole, for the largest split. */
    public static void sizeSortBuffer(Configuration job, long splitBytes) {
        // Output that fits is written once; otherwise Hadoop writes it, reads it and writes it again.
        long expected = Shuffle.IS_COMBINED.get(job) ? splitBytes / 8 : splitBytes + splitBytes / 8;
        long most = Math.min(Resources.taskHeap(job) / 6, 1024 * MEGABYTE);
        setDefault(job, MRJobConfig.IO_SORT_MB, 1 + Math.min(most, expected) / MEGABYTE);
        setDefault(job, MRJobConfig.MAP_SORT_SPILL_PERCENT, expected <= most ? 0.98 : 0.8);
    }

    private static void setDefault(Configuration configuration, String key, Object value) {
        if (Defaults.isUntouched(configuration, key)) {
            configuration.set(key, value.toString());
        }
    }
}
