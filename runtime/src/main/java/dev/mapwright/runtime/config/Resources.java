package dev.mapwright.runtime.config;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;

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

    /** A task's share of this JVM's heap, in bytes. */
    public static long taskHeap(Configuration configuration) {
        return Runtime.getRuntime().maxMemory() / tasksInJvm(configuration);
    }

    private static int tasksInJvm(Configuration configuration) {
        return isEmbedded(configuration) ? configuration.getInt("mapreduce.local.map.tasks.maximum", 1) : 1;
    }
}
