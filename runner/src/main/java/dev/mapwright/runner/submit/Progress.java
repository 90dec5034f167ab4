package dev.mapwright.runner.submit;

import dev.mapwright.runtime.driver.RunListener;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import org.apache.hadoop.mapreduce.Job;

/** Tells the user how each job is going: by a bar on a terminal, and in a log by a plain line now and then. */
public final class Progress implements RunListener, AutoCloseable {
    private static final Duration BAR_AFTER = Duration.ofMillis(700);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);
    private static final int BAR_WIDTH = 24;
    private static final int MAX_NAME_LENGTH = 20;
    private static final String CLEAR_LINE = "\r\u001B[K";

    private final PrintWriter out;
    private final boolean isTerminal;
    private long startedAt;
    private Duration nextShown = Duration.ZERO;
    private boolean isBarShown;

    public Progress(PrintWriter out, boolean isTerminal) {
        this.out = out;
        this.isTerminal = isTerminal;
    }

    @Override
    public void submitted(Job job) {
        close();
        RunListener.whereToFollow(job).ifPresent(out::println);
        startedAt = System.nanoTime();
        nextShown = isTerminal ? BAR_AFTER : BETWEEN_LINES;
    }

    @Override
    public void running(Job job) throws IOException {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startedAt);
        if (elapsed.compareTo(nextShown) < 0) {
            return;
        }
        // Asking whether it is complete has just refreshed these.
        double done = job.getNumReduceTasks() == 0 ? job.mapProgress() : (job.mapProgress() + job.reduceProgress()) / 2;
        String name =
                job.getJobName().replaceAll("\\p{Cc}", "?").replaceFirst("(?<=^.{" + MAX_NAME_LENGTH + "}).+", "");
        String state = describe(done, RunListener.INPUT_BYTES.get(job.getConfiguration()), elapsed);
        if (isTerminal) {
            int filled = (int) (BAR_WIDTH * Math.min(done, 1));
            out.print(CLEAR_LINE + name + " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + state);
            out.flush();
            isBarShown = true;
        } else {
            out.println("Running " + name + ": " + state);
            nextShown = elapsed.plus(BETWEEN_LINES);
        }
    }

    static String describe(double done, long inputBytes, Duration elapsed) {
        if (done <= 0) {
            return "0%";
        }
        double seconds = elapsed.toMillis() / 1000.0;
        long left = (long) Math.ceil(seconds * (1 - Math.min(done, 1)) / done);
        return String.format(
                Locale.ROOT,
                "%d%%, %.0f MB/s, %d:%02d left",
                (int) (100 * done),
                done * inputBytes / 1e6 / seconds,
                left / 60,
                left % 60);
    }

    /** Takes the bar away. */
    @Override
    public void close() {
        if (isBarShown) {
            out.print(CLEAR_LINE);
            out.flush();
            isBarShown = false;
        }
    }
}
