package dev.mapwright.runtime.task;

/** One of a spec's counters, in one task. */
public final class SpecCounter {
    private long count;

    SpecCounter() {}

    public void increment() {
        count++;
    }

    long count() {
        return count;
    }
}
