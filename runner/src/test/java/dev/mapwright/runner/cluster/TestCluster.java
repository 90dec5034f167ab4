package dev.mapwright.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mapwright.runner.testing.InstalledHadoop;
import dev.mapwright.runtime.config.Defaults;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/** Real HDFS and YARN in this JVM, with containers as processes of their own. It starts once, on first use. */
final class TestCluster {
    /**
     * A second name for the HDFS, as a cluster with several name nodes has. It cannot be the default file system, because
     * the node manager fetches a job's files with a blank configuration, and would take it for a host.
     */
    static final String NAME_SERVICE = "hdfs://lake";

    private static TestCluster shared;

    final Path root;
    final FileSystem hdfs;
    final MiniMRYarnCluster yarn;
    /** The files that {@code --conf} reads. */
    final Path configurationFolder;

    private TestCluster() throws IOException {
        root = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "cluster");
        Loopback.confineShuffleService();
        Configuration settings = new JobConf();
        settings.set("hadoop.tmp.dir", root.resolve("tmp").toString());
        settings.set(MiniDFSCluster.HDFS_MINIDFS_BASEDIR, root.resolve("hdfs").toString());
        MiniDFSCluster dfs =
                new MiniDFSCluster.Builder(settings).numDataNodes(1).build();
        hdfs = dfs.getFileSystem();
        settings.set("fs.defaultFS", hdfs.getUri().toString());
        settings.set("dfs.nameservices", "lake");
        settings.set("dfs.ha.namenodes.lake", "one");
        settings.set("dfs.namenode.rpc-address.lake.one", hdfs.getUri().getAuthority());
        settings.set("dfs.client.failover.proxy.provider.lake", ConfiguredFailoverProxyProvider.class.getName());
        for (String service :
                List.of("yarn.resourcemanager", "yarn.nodemanager", "yarn.timeline-service", "mapreduce.jobhistory")) {
            settings.set(service + ".bind-host", "127.0.0.1");
        }
        Map.of(
                        "yarn.nodemanager.disk-health-checker.enable", "false",
                        "yarn.nodemanager.vmem-check-enabled", "false",
                        "yarn.nodemanager.pmem-check-enabled", "false",
                        "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", "100",
                        "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", "100",
                        "yarn.app.mapreduce.am.staging-dir", "/staging",
                        "yarn.scheduler.minimum-allocation-mb", "256",
                        "yarn.app.mapreduce.am.command-opts",
                                "-Xmx400m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xshare:auto",
                        "mapred.child.java.opts", "-Xmx300m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                        "mapreduce.task.io.sort.mb", "16")
                .forEach(settings::set);
        settings.set("yarn.scheduler.capacity.root.queues", "default,nightly");
        for (String queue : List.of("default", "nightly")) {
            settings.set("yarn.scheduler.capacity.root." + queue + ".capacity", "50");
            settings.set("yarn.scheduler.capacity.root." + queue + ".user-limit-factor", "2");
        }
        settings.set("yarn.scheduler.capacity.maximum-am-resource-percent", "0.8");
        settings.set("yarn.minicluster.yarn.nodemanager.resource.memory-mb", "8192");
        settings.set("yarn.app.mapreduce.am.resource.mb", "512");
        yarn = new MiniMRYarnCluster(root.getFileName().toString());
        yarn.init(settings);
        yarn.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            yarn.stop();
            dfs.shutdown();
        }));
        configurationFolder = Files.createDirectory(root.resolve("conf"));
        writeSiteFile(yarn.getConfig(), Loopback.writeContainerClasses(root.resolve("loopback.jar")));
    }

    /** Serves the benchmark until standard input ends. It prints the folder of a configuration with two full-sized tasks at a time. */
    static void main() throws IOException {
        Map<String, String> changes = new HashMap<>(Map.of(
                "mapred.child.java.opts",
                "-Xmx1g -XX:+UseParallelGC",
                "mapreduce.task.io.sort.mb",
                "256",
                "mapreduce.job.reduce.slowstart.completedmaps",
                "1"));
        for (String task : List.of("map", "reduce")) {
            changes.put("mapreduce." + task + ".memory.mb", "3072");
        }
        // The textbook jobs are not built for an older Java.
        for (String key : List.of("mapreduce.admin.user.env", "yarn.app.mapreduce.am.admin.user.env")) {
            changes.put(key, "JAVA_HOME=" + System.getProperty("java.home"));
        }
        System.out.println(get().configurationWith(get().root.resolve("benchmark"), changes));
        System.in.transferTo(OutputStream.nullOutputStream());
        System.exit(0);
    }

    static synchronized TestCluster get() throws IOException {
        if (shared == null) {
            shared = new TestCluster();
        }
        return shared;
    }

    private void writeSiteFile(Configuration running, Path loopbackClasses) throws IOException {
        Configuration site = new Configuration(false);
        running.forEach(entry -> {
            if (!Defaults.isUntouched(running, entry.getKey())) {
                site.set(entry.getKey(), entry.getValue());
            }
        });
        // The test cluster would pass on this JVM's class path, and hide anything that a job's jar lacks.
        site.setBoolean("yarn.is.minicluster", false);
        site.set(
                "mapreduce.application.classpath",
                Stream.concat(Stream.of(loopbackClasses), InstalledHadoop.jars().stream())
                        .map(Path::toString)
                        .collect(joining(",")));
        site.set("yarn.app.mapreduce.am.admin.user.env", "JAVA_HOME=" + InstalledHadoop.javaHome());
        site.set("mapreduce.admin.user.env", "JAVA_HOME=" + InstalledHadoop.javaHome());
        site.set("yarn.application.classpath", "");
        // The test HDFS names a class of its own here, which containers do not have.
        site.unset("net.topology.node.switch.mapping.impl");
        writeSiteFiles(site, configurationFolder);
    }

    private static void writeSiteFiles(Configuration site, Path folder) throws IOException {
        // Each file of defaults overrides the site files that are read before it.
        for (String file : List.of("core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml")) {
            try (OutputStream out = Files.newOutputStream(folder.resolve(file))) {
                site.writeXml(out);
            }
        }
    }

    /** Writes a copy of the cluster's configuration files, with some keys changed. */
    Path configurationWith(Path folder, Map<String, String> changes) throws IOException {
        Configuration site = new Configuration(false);
        site.addResource(new org.apache.hadoop.fs.Path(
                configurationFolder.resolve("core-site.xml").toUri()));
        changes.forEach(site::set);
        writeSiteFiles(site, Files.createDirectories(folder));
        return folder;
    }

    void write(String path, String text) throws IOException {
        try (OutputStream out = hdfs.create(new org.apache.hadoop.fs.Path(path))) {
            out.write(text.getBytes(UTF_8));
        }
    }

    /** Each part file's text, by its name. */
    SortedMap<String, String> parts(String folder) throws IOException {
        SortedMap<String, String> parts = new TreeMap<>();
        for (FileStatus file : hdfs.listStatus(
                new org.apache.hadoop.fs.Path(folder), path -> !path.getName().startsWith("_"))) {
            try (InputStream in = hdfs.open(file.getPath())) {
                parts.put(file.getPath().getName(), new String(in.readAllBytes(), UTF_8));
            }
        }
        return parts;
    }
}
