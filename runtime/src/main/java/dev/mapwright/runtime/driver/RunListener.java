package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.Resources;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.Job;

/** Hears how a run is going. */
public interface RunListener {
    /** The jobs are defined, and nothing has been read or claimed yet, so they can still be changed. */
    default void defined(List<Job> jobs) throws IOException {}

    default void submitted(Job job) {}

    /** Called a few times a second while a job runs. */
    default void running(Job job) throws IOException {}

    /** Why an embedded job failed outside its tasks' own code, which Hadoop tells only to its log. */
    default Optional<String> loggedFailure() {
        return Optional.empty();
    }

    /** Says where to follow each job that runs on a cluster. */
    static RunListener printingTo(PrintStream out) {
        return new RunListener() {
            @Override
            public void submitted(Job job) {
                if (!Resources.isEmbedded(job.getConfiguration())) {
                    out.println("Submitted " + job.getJobName() + " as "
                            + job.getJobID().toString().replaceFirst("^job", "application") + ": "
                            + job.getTrackingURL());
                }
            }
        };
    }
}
