package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.task.BadRecords;
import dev.mapwright.runtime.task.TaskReport;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run did.
 *
 * @param failure why it failed, or null if it succeeded and its outputs are published
 */
public record RunResult(
        @Nullable Throwable failure,
        List<JobResult> jobs,
        List<OutputResult> outputs,
        TaskReport totals,
        Duration time) {

    /**
     * One Hadoop job of a run.
     *
     * @param files how many of the user's files it read
     * @param busiestShare the busiest reducer's share of the shuffled records
     */
    public record JobResult(String name, int splits, int reducers, int files, double busiestShare) {}

    /** One published output. Its files are relative to its destination. */
    public record OutputResult(String name, String destination, long rows, List<String> files) {}

    /** The result of a run that has not got as far as its Driver, or has not come back from it. */
    public static RunResult notStarted() {
        return new RunResult(
                new JobException("the run did not complete"), List.of(), List.of(), new TaskReport(), Duration.ZERO);
    }

    /** The rows written to all outputs, less skipped records. */
    public long written() {
        return outputs.stream()
                .filter(output -> !output.name().equals(BadRecords.OUTPUT))
                .mapToLong(OutputResult::rows)
                .sum();
    }
}
