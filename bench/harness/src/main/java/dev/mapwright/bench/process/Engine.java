package dev.mapwright.bench.process;

import dev.mapwright.bench.workload.Workload;
import java.io.IOException;

/** A contestant. */
public interface Engine {
    String name();

    boolean supports(Workload workload);

    /** The process for one run. It is started in the data folder, and writes to {@code out} there. */
    ProcessBuilder process(Workload workload, Setting setting) throws IOException;

    /** Whether a first run fills caches that a user's later runs would find. */
    default boolean needsFirstRun() {
        return false;
    }
}
