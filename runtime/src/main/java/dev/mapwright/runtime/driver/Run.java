package dev.mapwright.runtime.driver;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.embedded.EmbeddedHadoop;
import dev.mapwright.runtime.task.BadRecords;
import dev.mapwright.runtime.task.TaskReport;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;

/** One run of a Driver: define, check, run each job, publish, and clean up whatever happened. */
final class Run {
    private final Configuration configuration;
    private final RunListener listener;
    private final TaskReport totals = new TaskReport();
    private final List<RunResult.JobResult> jobs = new ArrayList<>();
    private final Destinations destinations = new Destinations();
    private final Cancellation cancellation = new Cancellation(this::cleanUp);
    private @Nullable ScratchFolder scratch;
    private boolean isCleanedUp;

    Run(Configuration configuration, RunListener listener) {
        this.configuration = configuration;
        this.listener = listener;
    }

    RunResult execute(JobDriver driver, Arguments arguments) {
        long start = System.nanoTime();
        Throwable failure = null;
        boolean isPublished = false;
        Closeable cleanUp = this::cleanUp;
        try (cancellation;
                cleanUp) {
            Workflow workflow = new Workflow(configuration, arguments, driver.getClass(), this::prepare);
            driver.define(workflow);
            workflow.checkPathsWereTaken();
            listener.defined(workflow.jobs());
            runAll(workflow, arguments.overwrite());
            cancellation.uninterrupted(destinations::publish);
            isPublished = true;
        } catch (UsageException wrong) {
            throw wrong;
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError thrown) {
            // What could not be cleaned up after publishing is left for the next run.
            failure = isPublished ? null : thrown;
        }
        return new RunResult(
                failure,
                jobs,
                isPublished ? destinations.results(totals) : List.of(),
                totals,
                Duration.ofNanos(System.nanoTime() - start));
    }

    private void prepare() throws IOException {
        // Version 2 moves a task's files into place one by one, so a dying attempt could leave some behind.
        configuration.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
        configuration.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
        if (Resources.isEmbedded(configuration)) {
            EmbeddedHadoop.configure(configuration);
        }
        cancellation.uninterrupted(() -> scratch = new ScratchFolder(configuration));
        Path folder = requireNonNull(scratch).path();
        Scratch.setRunFolder(configuration, folder);
        if (Resources.isEmbedded(configuration)) {
            EmbeddedHadoop.useScratch(configuration, folder);
        }
    }

    private synchronized void cleanUp() throws IOException {
        if (!isCleanedUp) {
            isCleanedUp = true;
            Closeable workingFolder = scratch;
            try (workingFolder) {
                destinations.close();
            }
        }
    }

    private void runAll(Workflow workflow, boolean overwrite) throws IOException {
        destinations.declare(workflow, configuration, overwrite);
        Map<Job, Submission> submissions = new HashMap<>();
        for (Job job : workflow.jobs()) {
            Submission submission = new Submission(job, configuration, listener, cancellation);
            submission.planFileInputs(destinations);
            submissions.put(job, submission);
        }
        cancellation.uninterrupted(destinations::claim);
        for (Workflow.Part part : workflow.parts) {
            runRounds(part, submissions);
        }
        BigDecimal percent = workflow.maxBadPercent;
        if (percent != null
                && BigDecimal.valueOf(totals.bad())
                                .movePointRight(2)
                                .compareTo(percent.multiply(BigDecimal.valueOf(totals.read())))
                        > 0) {
            throw new JobException(BadRecords.tooMany(totals.bad() + " of " + totals.read(), percent + "%", totals));
        }
    }

    private void runRounds(Workflow.Part part, Map<Job, Submission> submissions) throws IOException {
        for (int round = 1; round <= part.maxRounds(); round++) {
            for (Job job : part.jobs()) {
                count(run(requireNonNull(submissions.get(job))));
            }
            if (part.stage() != null) {
                replaceStage(part.stage());
            }
            if (part.until() != null) {
                TaskReport test = run(requireNonNull(submissions.get(part.until())));
                if (test.bad() > 0) {
                    throw new JobException(test.examples().get(0));
                }
                if (test.counters().getOrDefault(Workflow.CONDITION_HELD, 0L) > 0) {
                    return;
                }
            }
        }
        if (part.until() != null) {
            throw new JobException("the stage " + part.stage() + " ran " + part.maxRounds()
                    + " rounds, which is its max, and its until condition never held; raise max or loosen until");
        }
    }

    private TaskReport run(Submission submission) throws IOException {
        cancellation.check();
        Submission.Outcome outcome = submission.run(jobs.size() + 1, destinations);
        jobs.add(outcome.result());
        return outcome.report();
    }

    private void count(TaskReport report) throws JobException {
        totals.add(report);
        long max = BadRecords.MAX.get(configuration);
        if (totals.bad() > max) {
            throw new JobException(BadRecords.tooMany(String.valueOf(totals.bad()), String.valueOf(max), totals));
        }
    }

    private void replaceStage(String stage) throws IOException {
        Path folder = Scratch.stageFolder(configuration, stage);
        FileSystem fileSystem = folder.getFileSystem(configuration);
        fileSystem.delete(folder, true);
        if (!fileSystem.rename(Scratch.stageFolder(configuration, Workflow.nextRound(stage)), folder)) {
            throw new JobException("cannot keep a round's rows in " + folder);
        }
    }
}
