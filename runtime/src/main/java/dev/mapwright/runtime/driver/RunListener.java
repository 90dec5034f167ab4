package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Setting;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.Job;

/** Hears how a run is going. */
public interface RunListener {
    /** The size of a submitted job's splits together. */
    Setting<Long> INPUT_BYTES = Setting.number("input-bytes", 0);

    /** The jobs are defined, and nothing has been read or claimed yet, so they can still be changed. */
    default void defined(List<Job> jobs) throws IOException {}

    default void submitted(Job job) {}

    /** Called a few times a second while a job runs. */
    default void running(Job job) throws IOException {}

    /** Why an embedded job failed outside its tasks' own code, which Hadoop tells only to its log. */
    default Optional<String> loggedFailure() {
        return Optional.empty();
    }

    /** Says where to follow a submitted job, if it runs on a cluster. */
    static Optional<String> whereToFollow(Job job) {
        return Optional.of(job)
                .filter(submitted -> !Resources.isEmbedded(job.getConfiguration()))
                .map(submitted -> "Submitted " + job.getJobName() + " as "
                        + job.getJobID().toString().replaceFirst("^job", "application") + ": " + job.getTrackingURL());
    }
}
