package dev.mapwright.runtime.config;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** How many tasks run at once, and how much memory each may plan with. */
public final class Resources {
    private static final int CLUSTER_PARALLELISM = 1000;

    private Resources() {}

    /** Whether tasks are threads of the client's own JVM. */
    public static boolean isEmbedded(Configuration configuration) {
        return configuration
                .get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
                .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
    }

    /** How many tasks can usefully run at once. */
    public static int parallelism(Configuration configuration) {
        return isEmbedded(configuration) ? tasksInJvm(configuration) : CLUSTER_PARALLELISM;
    }

    /** A task's share of this JVM's heap, in bytes. In a container, that is what Hadoop's own buffers leave. */
    public static long taskHeap(Configuration configuration) {
        long heap = Runtime.getRuntime().maxMemory();
        return isEmbedded(configuration)
                ? heap / tasksInJvm(configuration)
                : Math.max(heap / 8, heap - heldByHadoop(configuration, heap));
    }

    private static long heldByHadoop(Configuration task, long heap) {
        if (!task.getBoolean(MRJobConfig.TASK_ISMAP, false)) {
            return (long) (heap
                    * task.getFloat(MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, 0)
                    * task.getFloat(MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 0));
        }
        return task.getInt(MRJobConfig.NUM_REDUCES, 1) == 0 ? 0 : task.getLong(MRJobConfig.IO_SORT_MB, 0) << 20;
    }

    private static int tasksInJvm(Configuration configuration) {
        return isEmbedded(configuration) ? configuration.getInt("mapreduce.local.map.tasks.maximum", 1) : 1;
    }
}
