package dev.mapwright.runner.spectest;

import static java.util.Objects.requireNonNull;

import dev.mapwright.dsl.model.SpecTest;
import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.submit.HadoopSetup;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.RunResult;
import dev.mapwright.runtime.driver.Workflow;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.task.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Keeps one run of a test inside a temporary folder, and reads back what it wrote. */
final class Sandbox implements RunListener {
    /** How many tasks of each kind a spread run aims at. */
    static final int SPREAD_TASKS = 3;

    private static final Pattern PART_NUMBER = Pattern.compile("-[mr]-[0-9]+$");

    /** An output's rows, each route's in the order of its files. */
    record Written(Schema schema, Map<String, List<TypedRow>> byRoute) {}

    private record Captured(Path folder, Schema schema, Configuration configuration) {}

    private final SpecTest test;
    private final Path folder;
    private final boolean isSpread;
    private final GivenInputs inputs;
    private final Map<String, Captured> outputs = new HashMap<>();

    Sandbox(CheckedSpec spec, SpecTest test, Path folder, boolean isSpread) {
        this.test = test;
        this.folder = folder;
        this.isSpread = isSpread;
        inputs = new GivenInputs(spec, test, folder, isSpread);
    }

    /** These settings count as given with {@code -D}, so the spec's {@code hadoop} keys cannot undo them. */
    HadoopSetup hadoop() {
        Map<String, String> settings = new HashMap<>();
        settings.put(CommonConfigurationKeysPublic.FS_DEFAULT_NAME_KEY, "file:///");
        settings.put(Workflow.BAD_RECORDS_PATH, folder.resolve("bad-records").toString());
        if (test.badRecords() > 0) {
            // One bad record among a test's few is past any percentage that suits real data.
            settings.put(Workflow.BAD_RECORDS_PERCENT, "100");
        }
        return new HadoopSetup(null, true, settings);
    }

    @Override
    public void defined(List<Job> jobs) throws IOException {
        for (Job job : jobs) {
            job.getConfiguration().unset(MRJobConfig.MR_JOB_END_NOTIFICATION_URL);
            inputs.replaceIn(job);
            for (Output output : Output.allOf(job.getConfiguration())) {
                if (!output.isStage()) {
                    Path own = folder.resolve("output-" + (outputs.size() + 1));
                    Configuration settings = output.configuration();
                    outputs.put(output.name(), new Captured(own, RowOutputFormat.schema(settings), settings));
                    CapturingOutputFormat.capture(output, own);
                }
            }
            if (isSpread && job.getNumReduceTasks() == Workflow.AUTOMATIC) {
                job.setNumReduceTasks(SPREAD_TASKS);
            }
        }
    }

    Written written(String output, RunResult result) throws IOException {
        Captured captured = requireNonNull(outputs.get(output));
        Map<String, List<TypedRow>> byRoute = new TreeMap<>();
        for (String file : result.outputs().stream()
                .filter(published -> published.name().equals(output))
                .flatMap(published -> published.files().stream())
                .sorted()
                .toList()) {
            byRoute.computeIfAbsent(PART_NUMBER.matcher(file).replaceFirst(""), _ -> new ArrayList<>())
                    .addAll(RowFiles.read(
                            captured.configuration(), captured.folder().resolve(file), captured.schema()));
        }
        return new Written(captured.schema(), byRoute);
    }
}
