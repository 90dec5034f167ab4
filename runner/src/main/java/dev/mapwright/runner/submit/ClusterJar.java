package dev.mapwright.runner.submit;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.CompiledJob;
import dev.mapwright.runner.build.JobJar;
import dev.mapwright.runner.log.HadoopLog;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.driver.RunListener;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** Gives jobs that turn out to be for a cluster their jar, and passes every event on. */
final class ClusterJar implements RunListener, Closeable {
    private final CheckedSpec spec;
    private final CompiledJob compiled;
    private final RunListener next;
    private @Nullable Path jar;

    ClusterJar(CheckedSpec spec, CompiledJob compiled, RunListener next) {
        this.spec = spec;
        this.compiled = compiled;
        this.next = next;
    }

    @Override
    public void defined(List<Job> jobs) throws IOException {
        if (!Resources.isEmbedded(jobs.getFirst().getConfiguration())) {
            jar = Files.createTempFile("mapwright-job-", ".jar");
            jar.toFile().deleteOnExit();
            JobJar.write(spec, compiled, jar);
            for (Job job : jobs) {
                job.setJar(jar.toString());
            }
        }
        next.defined(jobs);
    }

    @Override
    public void submitted(Job job) {
        next.submitted(job);
    }

    @Override
    public void running(Job job) throws IOException {
        next.running(job);
    }

    @Override
    public Optional<String> loggedFailure() {
        return HadoopLog.lastEmbeddedFailure();
    }

    @Override
    public void close() throws IOException {
        if (jar != null) {
            Files.deleteIfExists(jar);
        }
    }
}
