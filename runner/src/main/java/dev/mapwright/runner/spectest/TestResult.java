package dev.mapwright.runner.spectest;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;

/**
 * What became of one test.
 *
 * @param failure lines that say what went wrong; none if it passed
 */
public record TestResult(int line, String name, List<String> failure, Duration time) {
    public boolean hasPassed() {
        return failure.isEmpty();
    }

    /** The verdict, after the test's place in a form that editors follow, and any details below it. */
    public String render(String file) {
        return file + ":" + line + ": " + (hasPassed() ? "ok" : "FAILED") + ": " + name + "\n"
                + failure.stream().map(detail -> "    " + detail + "\n").collect(joining());
    }
}
