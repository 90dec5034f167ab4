package dev.mapwright.runner.submit;

import dev.mapwright.runtime.config.Defaults;
import dev.mapwright.runtime.driver.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Which Hadoop a run uses.
 *
 * @param folder a cluster's configuration files, if any
 * @param settings the keys given with {@code -D}
 */
public record HadoopSetup(@Nullable Path folder, boolean isLocal, Map<String, String> settings) {
    /** The folder that was given, or else that of HADOOP_CONF_DIR unless the run is to be local. */
    public static HadoopSetup of(@Nullable Path given, boolean isLocal, Map<String, String> settings) {
        String inherited = isLocal ? "" : Objects.requireNonNullElse(System.getenv("HADOOP_CONF_DIR"), "");
        Path folder = given != null || inherited.isEmpty() ? given : Path.of(inherited);
        if (folder != null
                && Stream.of("core", "hdfs", "mapred", "yarn")
                        .noneMatch(site -> Files.isRegularFile(folder.resolve(site + "-site.xml")))) {
            throw new UsageException((given == null ? "HADOOP_CONF_DIR" : "--conf") + " names " + folder
                    + ", which has no core-site.xml or the like; to run on embedded Hadoop, pass --local");
        }
        return new HadoopSetup(folder, isLocal, settings);
    }

    /** The same file systems, with jobs that run embedded. */
    public HadoopSetup embedded() {
        return new HadoopSetup(folder, true, settings);
    }

    /** Reads the configuration and logs in. It takes over the thread's class loader, by which Hadoop finds its files. */
    Configuration start() {
        // Otherwise Hadoop starts timers and JMX for metrics that nobody reads.
        DefaultMetricsSystem.setInstance(new MetricsSystemImpl() {
            @Override
            public synchronized MetricsSystem init(String prefix) {
                return this;
            }
        });
        try {
            if (folder != null) {
                Thread.currentThread()
                        .setContextClassLoader(new URLClassLoader(
                                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader()));
            }
            Configuration configuration = newConfiguration();
            UserGroupInformation.setConfiguration(configuration);
            UserGroupInformation.getCurrentUser();
            FileSystem.getFileSystemClass("file", configuration);
            return configuration;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Configuration newConfiguration() {
        Configuration configuration = new JobConf();
        settings.forEach((key, value) -> configuration.set(key, value, Defaults.COMMAND_LINE));
        if (isLocal) {
            configuration.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME, Defaults.COMMAND_LINE);
        }
        return configuration;
    }
}
