package dev.mapwright.runner.preview;

import dev.mapwright.dsl.model.Spec;
import dev.mapwright.dsl.model.Stage;
import dev.mapwright.dsl.model.Step;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.build.JobBuilder;
import dev.mapwright.runner.build.JobCache;
import dev.mapwright.runner.submit.JobLauncher;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.driver.Summary;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.task.Output;
import dev.mapwright.runtime.task.TaskReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * What a preview found.
 *
 * @param wouldFail whether a real run would fail on what was read
 */
public record Preview(String tables, String remarks, boolean wouldFail) {
    private static final int MAX_TITLE_WIDTH = 100;

    /** Takes how many rows to show after each step. */
    public static Preview run(CheckedSpec spec, JobLauncher launcher, Map<String, String> parameters, int rows)
            throws IOException {
        ShowingSpec showing = ShowingSpec.of(spec.spec());
        CheckedSpec changed = new CheckedSpec(spec.file(), spec.source(), showing.spec(), List.of());
        try (ShownRows shown = new ShownRows(showing.views().size(), rows)) {
            RunResult result = launcher.run(
                    changed,
                    new JobBuilder(JobCache.ofUser()).build(changed),
                    new Arguments(parameters, List.of(), false),
                    new RunListener() {
                        @Override
                        public void defined(List<Job> jobs) {
                            jobs.forEach(job -> redirect(job, showing, shown));
                        }
                    });
            boolean hasFailed = result.failure() != null && !shown.isCutShort();
            boolean stopsAtBadRecord =
                    result.totals().bad() > 0 && !spec.spec().badRecords().areSkipped();
            return new Preview(
                    tables(showing, shown, result.failure() == null),
                    remarks(spec.spec(), shown)
                            + (hasFailed ? Summary.of(result) : badRecords(result.totals(), stopsAtBadRecord)),
                    hasFailed || stopsAtBadRecord);
        }
    }

    private static void redirect(Job job, ShowingSpec showing, ShownRows shown) {
        Configuration configuration = job.getConfiguration();
        shown.attachTo(configuration);
        configuration.unset(MRJobConfig.MR_JOB_END_NOTIFICATION_URL);
        // One task at a time, so that the rows shown are always the same.
        configuration.setInt("mapreduce.local.map.tasks.maximum", 1);
        configuration.setInt("mapreduce.local.reduce.tasks.maximum", 1);
        Output.addTo(job, Step.Show.OUTPUT, ShowingSpec.SHOWN).setOutputFormatClass(ShowingOutputFormat.class);
        List<String> stages =
                showing.views().stream().map(view -> view.stage().name()).toList();
        for (Input input : Input.allOf(configuration)) {
            if (!input.isStage()) {
                SamplingInputFormat.sample(input, stages.indexOf(input.name()));
            }
        }
    }

    private static String tables(ShowingSpec showing, ShownRows shown, boolean isComplete) {
        List<String> tables = new ArrayList<>();
        for (int index = 0; index < showing.views().size(); index++) {
            Stage.Snapshot snapshot = showing.views().get(index).snapshot();
            long count = shown.count(index);
            if (count > 0 || isComplete) {
                tables.add(TextTable.shortened(
                                "Line " + snapshot.origin().line() + ": "
                                        + snapshot.origin().text().replaceAll("\\s+", " "),
                                MAX_TITLE_WIDTH)
                        + "\n"
                        + TextTable.of(snapshot.fields(), shown.rows(index))
                        + String.format(
                                Locale.ROOT,
                                "  (%,d row%s%s)\n",
                                count,
                                count == 1 ? "" : "s",
                                !isComplete ? " so far" : shown.isSample() ? " from the sample" : ""));
            }
        }
        return String.join("\n", tables);
    }

    private static String remarks(Spec spec, ShownRows shown) {
        return (shown.isSample()
                        ? String.format(
                                Locale.ROOT,
                                "These figures come from a sample: about the first %,d records of each input.\n",
                                SamplingInputFormat.ROWS)
                        : "")
                + (spec.stages().stream().anyMatch(stage -> stage.repeat() != null)
                        ? "Only the first round of a repeat was run.\n"
                        : "")
                + (shown.isCutShort()
                        ? String.format(
                                Locale.ROOT,
                                "The preview stopped early, because a step gave more than %,d rows.\n",
                                ShownRows.MAX_ROWS)
                        : "");
    }

    private static String badRecords(TaskReport totals, boolean isFatal) {
        if (totals.bad() == 0) {
            return "";
        }
        return String.format(
                        Locale.ROOT,
                        "%sfound %,d bad record%s, %s:\n",
                        isFatal ? "error: " : "Also ",
                        totals.bad(),
                        totals.bad() == 1 ? "" : "s",
                        isFatal ? "and a run would stop at the first" : "which a run would skip")
                + totals.examples().stream().map(example -> example.indent(2)).collect(Collectors.joining());
    }
}
