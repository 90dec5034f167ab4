package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.Defaults;
import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.embedded.EmbeddedHadoop;
import dev.mapwright.runtime.input.file.FilePiecesSplit;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.shuffle.TotalOrder;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.task.JobInputFormat;
import dev.mapwright.runtime.task.Output;
import dev.mapwright.runtime.task.TaskReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Completes one defined job with its splits and reducers, submits it and waits. A job in a round is run many times. */
final class Submission {
    record Outcome(RunResult.JobResult result, TaskReport report) {}

    private static final long ONE_REDUCER_BELOW = 64L << 20;
    private static final long BYTES_PER_CLUSTER_REDUCER = 1L << 30;
    private static final long BYTES_PER_EMBEDDED_STAGE_REDUCER = 4L << 20;

    private final Job definition;
    private final Configuration base;
    private final RunListener listener;
    private final Cancellation cancellation;
    private final Map<Integer, List<InputSplit>> fileSplits = new HashMap<>();
    private final Set<Path> files = new HashSet<>();

    Submission(Job definition, Configuration base, RunListener listener, Cancellation cancellation) {
        this.definition = definition;
        this.base = base;
        this.listener = listener;
        this.cancellation = cancellation;
    }

    /** Splits the inputs that exist before the run, which finds what is wrong with them before any work. */
    void planFileInputs(Destinations destinations) throws IOException {
        for (Input input : Input.allOf(definition.getConfiguration())) {
            if (input.isStage()) {
                continue;
            }
            Configuration settings = input.configuration();
            input.newFormat().addSecrets(settings, definition.getCredentials());
            if (input.find(FileRowInputFormat.PATHS).isPresent()) {
                for (FileStatus match : InputFiles.matches(settings)) {
                    destinations.checkInput(match.getPath());
                }
            }
            List<InputSplit> splits = JobInputFormat.splitsOf(input, settings);
            fileSplits.put(input.index(), splits);
            for (InputSplit split : splits) {
                if (split instanceof FilePiecesSplit pieces) {
                    pieces.pieces().forEach(piece -> files.add(piece.path()));
                }
            }
        }
        for (Path file : destinations.mayReplace() ? files : Set.<Path>of()) {
            destinations.checkInput(file);
        }
    }

    Outcome run(int number, Destinations destinations) throws IOException {
        Job job = Job.getInstance(new JobConf(definition.getConfiguration()));
        Configuration configuration = job.getConfiguration();
        Scratch.setJobNumber(configuration, number);
        destinations.addBadRecordsOutput(job, number);
        removeEarlierRound(configuration);
        try {
            List<InputSplit> splits = splits(configuration);
            prepare(job, splits);
            if (!Resources.isEmbedded(configuration)) {
                ClusterSettings.apply(job, files);
            }
            JobInputFormat.plan(configuration, splits);
            new JobWatcher(job, listener, cancellation).submitAndWait();
            TaskReport report = TaskReport.ofJob(configuration);
            return new Outcome(
                    new RunResult.JobResult(
                            job.getJobName(),
                            splits.size(),
                            job.getNumReduceTasks(),
                            files.size(),
                            report.busiestShare()),
                    report);
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    private static void removeEarlierRound(Configuration configuration) throws IOException {
        for (Output output : Output.allOf(configuration)) {
            if (output.isStage()) {
                Path folder = output.folder().orElseThrow();
                folder.getFileSystem(configuration).delete(folder, true);
            }
        }
    }

    private List<InputSplit> splits(Configuration configuration) throws IOException {
        List<InputSplit> tagged = new ArrayList<>();
        for (Input input : Input.allOf(configuration)) {
            List<InputSplit> planned = fileSplits.get(input.index());
            JobInputFormat.tag(
                    input, planned == null ? JobInputFormat.splitsOf(input, input.configuration()) : planned, tagged);
        }
        return tagged;
    }

    private void prepare(Job job, List<InputSplit> splits) throws IOException, InterruptedException {
        Configuration configuration = job.getConfiguration();
        long total = 0;
        long largest = 0;
        for (InputSplit split : splits) {
            total += split.getLength();
            largest = Math.max(largest, split.getLength());
        }
        RunListener.INPUT_BYTES.set(configuration, total);
        if (job.getNumReduceTasks() == Workflow.AUTOMATIC) {
            job.setNumReduceTasks(automaticReducers(configuration, total));
        }
        if (Resources.isEmbedded(configuration)) {
            EmbeddedHadoop.sizeSortBuffer(configuration, largest);
        }
        if (TotalOrder.isWanted(configuration) && job.getNumReduceTasks() > 1) {
            TotalOrder.setBoundaries(configuration, new MapOutputSampler(job).sample(), job.getNumReduceTasks());
        }
    }

    private int automaticReducers(Configuration configuration, long inputBytes) {
        if (Defaults.isFromCommandLine(base, MRJobConfig.NUM_REDUCES)) {
            return Math.max(1, base.getInt(MRJobConfig.NUM_REDUCES, 1));
        }
        int most = Resources.parallelism(configuration);
        if (!Resources.isEmbedded(configuration)) {
            return (int) Math.min(most, 1 + inputBytes / BYTES_PER_CLUSTER_REDUCER);
        }
        // Nobody sees how many files a stage has, so it may use every core sooner.
        boolean isSeen = !Output.allOf(configuration).stream().allMatch(Output::isStage);
        return inputBytes < (isSeen ? ONE_REDUCER_BELOW : BYTES_PER_EMBEDDED_STAGE_REDUCER) ? 1 : most;
    }
}
