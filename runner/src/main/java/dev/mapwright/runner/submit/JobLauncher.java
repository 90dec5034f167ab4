package dev.mapwright.runner.submit;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.JobDriver;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.task.Failures;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** Loads a compiled job and calls its Driver, which does everything else. */
public final class JobLauncher {
    private final HadoopSetup hadoop;
    private final CompletableFuture<Configuration> configuration;

    /** Starts Hadoop in the background, which takes about as long as checking a spec does. */
    public JobLauncher(HadoopSetup hadoop) {
        this.hadoop = hadoop;
        configuration = CompletableFuture.supplyAsync(
                hadoop::start,
                task -> Thread.ofPlatform().daemon().name("mapwright-hadoop").start(task));
    }

    /** The configuration, for a command that only reads files. */
    public Configuration configuration() throws JobException {
        return configuration(getClass().getClassLoader());
    }

    private Configuration configuration(ClassLoader loader) throws JobException {
        try {
            Configuration own = new JobConf(configuration.join());
            own.setClassLoader(loader);
            return own;
        } catch (CompletionException failure) {
            throw new JobException("cannot set Hadoop up: " + Failures.describe(failure), failure);
        }
    }

    public RunResult run(CheckedSpec spec, CompiledJob job, Arguments arguments, RunListener listener)
            throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (URLClassLoader loader =
                        job.newLoader(Stream.concat(Stream.ofNullable(hadoop.folder()), spec.jars().stream())
                                .toList());
                ClusterJar jar = new ClusterJar(spec, job, listener)) {
            // Embedded tasks find their classes through the loader of the thread that submitted them.
            thread.setContextClassLoader(loader);
            JobDriver driver = loader.loadClass(job.driverClass())
                    .asSubclass(JobDriver.class)
                    .getConstructor()
                    .newInstance();
            driver.setConf(configuration(loader));
            return driver.execute(arguments, jar);
        } catch (ReflectiveOperationException broken) {
            throw new IllegalStateException("the generated Driver cannot be loaded", broken);
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
