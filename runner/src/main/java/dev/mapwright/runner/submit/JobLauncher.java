package dev.mapwright.runner.submit;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.JobDriver;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.stream.Stream;

/** Loads a compiled job and calls its Driver, which does everything else. */
public final class JobLauncher {
    private final HadoopSetup hadoop;

    public JobLauncher(HadoopSetup hadoop) {
        this.hadoop = hadoop;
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
            driver.setConf(hadoop.newConfiguration());
            return driver.execute(arguments, jar);
        } catch (ReflectiveOperationException broken) {
            throw new IllegalStateException("the generated Driver cannot be loaded", broken);
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
