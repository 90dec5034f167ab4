package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.embedded.EmbeddedSubmitter;
import dev.mapwright.runtime.task.EmbeddedJob;
import dev.mapwright.runtime.task.Failures;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Submits a job and waits for it. It stops the job as soon as the run is cancelled or a task fails for good. */
final class JobWatcher {
    private static final long EMBEDDED_POLL_MILLISECONDS = 100;
    private static final long CLUSTER_POLL_MILLISECONDS = 150;

    private final Job job;
    private final RunListener listener;
    private final Cancellation cancellation;

    JobWatcher(Job job, RunListener listener, Cancellation cancellation) {
        this.job = job;
        this.listener = listener;
        this.cancellation = cancellation;
    }

    void submitAndWait() throws IOException, InterruptedException {
        if (Resources.isEmbedded(job.getConfiguration())) {
            runEmbedded();
        } else {
            runOnCluster();
        }
    }

    private void submit() throws IOException, InterruptedException {
        try {
            if (Resources.isEmbedded(job.getConfiguration())) {
                EmbeddedSubmitter.submit(job);
            } else {
                job.submit();
            }
        } catch (ClassNotFoundException missing) {
            throw new JobException("the job needs a class that is not there: " + missing.getMessage(), missing);
        }
        listener.submitted(job);
    }

    private void runEmbedded() throws IOException, InterruptedException {
        try (EmbeddedJob embedded = EmbeddedJob.register(job.getConfiguration())) {
            submit();
            while (!hasEnded(embedded)) {
                if (cancellation.isCancelled()) {
                    embedded.fail(Cancellation.cause());
                    job.killJob();
                }
                listener.running(job);
            }
            Throwable failure = embedded.failure();
            if (failure != null) {
                throw new JobException(Failures.describe(failure), failure);
            }
            if (!job.isSuccessful()) {
                throw new JobException("the job " + job.getJobName() + " failed inside Hadoop: "
                        + listener.loggedFailure().orElse("its log has the cause"));
            }
        }
    }

    private boolean hasEnded(EmbeddedJob embedded) throws IOException, InterruptedException {
        boolean isThreadOver = embedded.awaitEnd(EMBEDDED_POLL_MILLISECONDS);
        // Asked each time, because that also refreshes the job's progress.
        return job.isComplete() && isThreadOver;
    }

    private void runOnCluster() throws IOException, InterruptedException {
        // A job gets its id just before it is sent, and from then on it must not be left running.
        cancellation.waitWhile(() -> job.getJobID() != null);
        try {
            cancellation.check();
            submit();
            watchOnCluster();
        } finally {
            cancellation.waitWhile(() -> false);
        }
    }

    private void watchOnCluster() throws IOException, InterruptedException {
        Configuration configuration = job.getConfiguration();
        while (!job.isComplete()) {
            Optional<String> failure = Failures.read(configuration, true);
            if (failure.isPresent() || cancellation.isCancelled()) {
                kill();
                throw failure.map(JobException::new).orElseGet(Cancellation::cause);
            }
            listener.running(job);
            Thread.sleep(CLUSTER_POLL_MILLISECONDS);
        }
        if (!job.isSuccessful()) {
            JobStatus status = job.getStatus();
            throw new JobException(Failures.read(configuration, false)
                    .orElse("the job " + job.getJobName() + " ended as " + status.getState() + ": "
                            + Failures.withoutStackTraces(status.getFailureInfo())));
        }
    }

    private void kill() throws IOException {
        job.killJob();
        // An application master that is killed, or never starts, leaves the job's jar and settings behind.
        Path submitted = new Path(job.getConfiguration().get(MRJobConfig.MAPREDUCE_JOB_DIR));
        submitted.getFileSystem(job.getConfiguration()).delete(submitted, true);
    }
}
