package dev.mapwright.runner.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runner.Main;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.JobJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A job in a process of its own. Its working, temporary and home folders are all inside the test's folder. */
public final class JobProcess implements AutoCloseable {
    private static final int PATIENCE_SECONDS = Boolean.getBoolean("tests.stress") ? 900 : 170;

    private final Path folder;
    private final List<String> wrapper = new ArrayList<>();
    private final List<String> options = new ArrayList<>(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData"));
    private final Map<String, String> environment = new HashMap<>();
    private Process process;
    private Path log;

    public JobProcess(Path folder) throws IOException {
        this.folder = folder;
        options.add("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")));
        options.add("-Duser.home=" + folder.resolve("home"));
        environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        environment.put("HADOOP_CONF_DIR", "");
    }

    /** Packages a spec as the folder's {@code job.jar}. */
    public JobProcess packaged(String spec) throws IOException {
        CheckedSpec checked = new JobFolder(folder).load(spec);
        JobJar.write(checked, JobFolder.compile(checked), folder.resolve("job.jar"));
        return this;
    }

    public JobProcess option(String javaOption) {
        options.add(javaOption);
        return this;
    }

    public JobProcess variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public JobProcess limited(String ulimitOptions) {
        wrapper.addAll(List.of("sh", "-c", "ulimit " + ulimitOptions + " && exec \"$@\"", "sh"));
        return this;
    }

    /** Makes file permissions count, even for root. */
    public JobProcess unprivileged() {
        if (System.getProperty("user.name").equals("root")) {
            wrapper.addAll(List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search"));
        }
        return this;
    }

    /** Starts the packaged job as {@code hadoop jar} does, with nothing but Hadoop on the class path. */
    public JobProcess hadoopJar(String... arguments) throws IOException {
        String classPath = InstalledHadoop.jars().stream().map(Path::toString).collect(joining(File.pathSeparator));
        return start(
                InstalledHadoop.javaHome(),
                List.of("-cp", classPath, "org.apache.hadoop.util.RunJar", "job.jar"),
                arguments);
    }

    /** Starts the command line tool. */
    public JobProcess mapwright(String... arguments) throws IOException {
        return startTool(System.getProperty("java.class.path"), arguments);
    }

    /** The same with only the libraries that it ships with, which exist once it is packaged. */
    public JobProcess shippedMapwright(String... arguments) throws IOException {
        Path target = Path.of("target").toAbsolutePath();
        return startTool(target.resolve("classes") + File.pathSeparator + target.resolve("lib/*"), arguments);
    }

    private JobProcess startTool(String classPath, String... arguments) throws IOException {
        return start(
                Path.of(System.getProperty("java.home")), List.of("-cp", classPath, Main.class.getName()), arguments);
    }

    private JobProcess start(Path javaHome, List<String> program, String... arguments) throws IOException {
        log = Files.createTempFile(Files.createDirectories(folder.resolve("logs")), "process", ".log");
        ProcessBuilder builder = new ProcessBuilder(Stream.of(
                        wrapper, List.of(javaHome.resolve("bin/java").toString()), options, program, List.of(arguments))
                .flatMap(List::stream)
                .toList());
        builder.environment().putAll(environment);
        process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return this;
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Waits until the running job has made a file. */
    public JobProcess awaitFile(String name) throws IOException, InterruptedException {
        for (int waited = 0; !Files.exists(folder.resolve(name)); waited++) {
            assertThat(process.isAlive() && waited < PATIENCE_SECONDS * 200)
                    .as(Files.readString(log))
                    .isTrue();
            Thread.sleep(5);
        }
        return this;
    }

    /** Returns what was printed. SIGTERM stands for Ctrl-C: Java treats both alike, but a background process may ignore SIGINT. */
    public String cancel() throws IOException, InterruptedException {
        process.destroy();
        assertThat(process.waitFor(15, TimeUnit.SECONDS)).as("it stops").isTrue();
        assertThat(process.exitValue()).isEqualTo(143);
        return Files.readString(log);
    }

    /** Waits for an exit status, and returns what was printed, less the notice that Hadoop has no log settings. */
    public String ends(int status) throws IOException, InterruptedException {
        boolean hasEnded = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
        close();
        String printed = Files.readString(log).replaceAll("(?m)^(log4j:WARN|WARNING:) .*\n+", "");
        assertThat(hasEnded).as(printed).isTrue();
        assertThat(process.exitValue()).as(printed).isEqualTo(status);
        return printed;
    }

    /** As {@code kill -9}. */
    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }
}
