package dev.mapwright.runner.submit;

import dev.mapwright.runtime.driver.RunListener;
import java.io.PrintWriter;
import org.apache.hadoop.mapreduce.Job;

/** Tells the user how a run is going. */
public final class Progress implements RunListener {
    private final PrintWriter out;

    public Progress(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void submitted(Job job) {
        RunListener.whereToFollow(job).ifPresent(out::println);
    }
}
