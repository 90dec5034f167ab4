package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.Interruption;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/** Commits each output of a job, and its tasks' reports, with that output's own committer and settings. */
final class JobCommitter extends OutputCommitter {
    private record Part(OutputCommitter committer, Configuration configuration) {}

    private interface JobAction {
        void apply(OutputCommitter committer, JobContext context) throws IOException;
    }

    private interface TaskAction {
        void apply(OutputCommitter committer, TaskAttemptContext context) throws IOException;
    }

    private final Configuration job;
    private final TaskAttemptID attempt;
    /** Made on first use: the embedded runner waits for ever if making a committer throws. */
    private @Nullable List<Part> parts;

    JobCommitter(Configuration job, TaskAttemptID attempt) {
        this.job = job;
        this.attempt = attempt;
    }

    private synchronized List<Part> parts() throws IOException {
        if (parts == null) {
            List<Part> made = new ArrayList<>();
            for (Output output : Output.allOf(job)) {
                Configuration own = output.configuration();
                try {
                    made.add(new Part(
                            output.newFormat().getOutputCommitter(new TaskAttemptContextImpl(own, attempt)), own));
                } catch (InterruptedException interrupted) {
                    throw Interruption.of(interrupted);
                }
            }
            made.add(new Part(TaskReport.committer(new TaskAttemptContextImpl(job, attempt)), job));
            parts = made;
        }
        return parts;
    }

    private void forJob(JobContext context, JobAction action) throws IOException {
        try {
            for (Part part : parts()) {
                action.apply(part.committer(), new JobContextImpl(part.configuration(), context.getJobID()));
            }
        } catch (IOException | RuntimeException failure) {
            Failures.record(job, attempt, failure);
            throw failure;
        }
    }

    private void forTask(TaskAttemptContext context, TaskAction action) throws IOException {
        forJob(
                context,
                (committer, own) -> action.apply(
                        committer, new TaskAttemptContextImpl(own.getConfiguration(), context.getTaskAttemptID())));
    }

    @Override
    public void setupJob(JobContext context) throws IOException {
        EmbeddedJob.find(job).ifPresent(embedded -> embedded.startedOnThisThread(context));
        forJob(context, OutputCommitter::setupJob);
    }

    @Override
    public void commitJob(JobContext context) throws IOException {
        forJob(context, OutputCommitter::commitJob);
    }

    @Override
    public void abortJob(JobContext context, JobStatus.State state) throws IOException {
        forJob(context, (committer, own) -> committer.abortJob(own, state));
    }

    @Override
    public void setupTask(TaskAttemptContext context) throws IOException {
        EmbeddedJob.find(job).ifPresent(EmbeddedJob::includeThisThread);
        forTask(context, OutputCommitter::setupTask);
    }

    /** Every task has a report to commit. */
    @Override
    public boolean needsTaskCommit(TaskAttemptContext context) {
        return true;
    }

    @Override
    public void commitTask(TaskAttemptContext context) throws IOException {
        forTask(context, (committer, own) -> {
            if (committer.needsTaskCommit(own)) {
                committer.commitTask(own);
            }
        });
    }

    @Override
    public void abortTask(TaskAttemptContext context) throws IOException {
        forTask(context, OutputCommitter::abortTask);
    }
}
