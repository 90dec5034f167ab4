package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.task.BadRecords;
import dev.mapwright.runtime.task.Failures;
import dev.mapwright.runtime.task.TaskReport;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** A run's result in words. */
public final class Summary {
    private static final int MAX_FILES_SHOWN = 3;
    private static final int MAX_COUNTERS_SHOWN = 40;
    private static final double SKEWED_SHARE = 0.75;
    private static final long SKEW_MATTERS_FROM_RECORDS = 1_000_000;

    private final StringBuilder text = new StringBuilder();

    private Summary() {}

    public static String of(RunResult result) {
        Throwable failure = result.failure();
        if (failure != null) {
            return "error: " + Failures.describe(failure) + "\n";
        }
        Summary summary = new Summary();
        summary.addInput(result);
        summary.addJobs(result);
        summary.addBadRecords(result.totals());
        summary.addCounters(result.totals().counters());
        result.outputs().forEach(summary::addOutput);
        long hundredths = result.time().toMillis() / 10;
        summary.line("Done in " + BigDecimal.valueOf(hundredths, 2) + " s");
        return summary.text.toString();
    }

    private void addInput(RunResult result) {
        int files = result.jobs().stream().mapToInt(RunResult.JobResult::files).sum();
        long blank = result.totals().blank();
        line("Read " + count(result.totals().read(), "record") + (files == 0 ? "" : " from " + count(files, "file"))
                + (blank == 0 ? "" : ", and passed over " + count(blank, "blank row")));
    }

    private void addJobs(RunResult result) {
        Map<String, List<RunResult.JobResult>> rounds = result.jobs().stream()
                .collect(Collectors.groupingBy(RunResult.JobResult::name, LinkedHashMap::new, Collectors.toList()));
        rounds.forEach((name, runs) -> {
            RunResult.JobResult job = runs.get(runs.size() - 1);
            line("Ran " + name + (runs.size() == 1 ? "" : " " + runs.size() + " times") + ": "
                    + count(job.splits(), "split") + ", "
                    + (job.reducers() == 0 ? "map-only" : count(job.reducers(), "reducer")));
            if (job.reducers() > 1
                    && job.busiestShare() > SKEWED_SHARE
                    && result.totals().read() >= SKEW_MATTERS_FROM_RECORDS) {
                line("  hint: one reducer got " + Math.round(100 * job.busiestShare())
                        + "% of the rows; a key with more distinct values would spread the work");
            }
        });
    }

    private void addBadRecords(TaskReport totals) {
        if (totals.bad() > 0) {
            line("Skipped " + count(totals.bad(), "bad record")
                    + (totals.bad() > totals.examples().size() ? ", such as:" : ":"));
            totals.examples().forEach(example -> text.append(example.indent(2)));
        }
    }

    private void addCounters(SortedMap<String, Long> counters) {
        counters.entrySet().stream()
                .limit(MAX_COUNTERS_SHOWN)
                .forEach(counter -> line("Counted " + counter.getKey().replaceAll("\\p{Cc}", "?") + " = "
                        + grouped(counter.getValue())));
        if (counters.size() > MAX_COUNTERS_SHOWN) {
            line("  and " + count(counters.size() - MAX_COUNTERS_SHOWN, "more counter") + ", which --report lists");
        }
    }

    private void addOutput(RunResult.OutputResult output) {
        List<String> files = output.files();
        String shown = String.join(", ", files.subList(0, Math.min(files.size(), MAX_FILES_SHOWN)))
                + (files.size() > MAX_FILES_SHOWN ? " and " + grouped(files.size() - MAX_FILES_SHOWN) + " more" : "");
        line(
                output.destination().isEmpty()
                        ? "Discarded " + count(output.rows(), "row")
                        : "Wrote "
                                + count(output.rows(), output.name().equals(BadRecords.OUTPUT) ? "bad record" : "row")
                                + " to " + output.destination() + (files.isEmpty() ? "" : " (" + shown + ")"));
    }

    private void line(String line) {
        text.append(line).append('\n');
    }

    private static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    private static String grouped(long number) {
        return Long.toString(number).replaceAll("\\B(?=(\\d{3})+$)", ",");
    }
}
