package dev.mapwright.bench.report;

import dev.mapwright.bench.check.Digest;
import dev.mapwright.bench.process.Measurement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One engine on one workload.
 *
 * @param run the invocation that measured it: its time, commit and cores
 * @param digest its rows, unless it failed or writes none
 * @param failure why it has no measurements
 */
public record Result(
        Series series,
        String workload,
        String engine,
        String run,
        long inputBytes,
        List<Measurement> measurements,
        @Nullable Digest digest,
        @Nullable String failure) {
    /** The results that can be compared with each other. */
    public record Series(double scale, String heap) {
        String title() {
            return "Scale " + scale + ", " + (heap.isEmpty() ? "default" : heap) + " heap";
        }
    }

    boolean succeeded() {
        return failure == null;
    }

    Measurement median() {
        return Measurement.median(measurements);
    }
}
