package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.output.OutputWriter;
import dev.mapwright.runtime.output.Publication;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.output.SelfPublishing;
import dev.mapwright.runtime.publish.Overlaps;
import dev.mapwright.runtime.publish.Publisher;
import dev.mapwright.runtime.publish.StagedFolder;
import dev.mapwright.runtime.task.BadRecords;
import dev.mapwright.runtime.task.Output;
import dev.mapwright.runtime.task.TaskReport;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.jspecify.annotations.Nullable;

/** Every output of a run that users will see, from checking it before any work to publishing it after all. */
final class Destinations implements Closeable {
    private record Destination(String name, @Nullable Publication publication) {}

    private final Publisher publisher = new Publisher();
    private final Overlaps overlaps = new Overlaps();
    private final List<StagedFolder> folders = new ArrayList<>();
    private final List<Destination> all = new ArrayList<>();
    private final Map<Output, Job> selfPublishing = new LinkedHashMap<>();
    private @Nullable StagedFolder badRecords;
    private Workflow.@Nullable KeptRecords keptRecords;
    private boolean mayReplace;

    /** Finds the outputs of a workflow's jobs, and points those that are folders at their staging. */
    void declare(Workflow workflow, Configuration configuration, boolean overwrite) throws IOException {
        mayReplace = overwrite;
        for (Job job : workflow.jobs()) {
            for (Output output : Output.allOf(job.getConfiguration())) {
                RowOutputFormat format = output.newFormat();
                if (format instanceof SelfPublishing) {
                    selfPublishing.put(output, job);
                } else if (output.path().isPresent()) {
                    output.setFolder(addFolder(
                                    output.name(),
                                    configuration,
                                    output.path().get(),
                                    overwrite || output.isOverwrite())
                            .staging());
                    checkSettings(format, output);
                } else if (!output.isStage()) {
                    all.add(new Destination(output.name(), null));
                }
            }
        }
        keptRecords = workflow.keptRecords;
        if (keptRecords != null) {
            badRecords = addFolder(BadRecords.OUTPUT, configuration, keptRecords.path(), mayReplace);
        }
    }

    private static void checkSettings(RowOutputFormat format, Output output) throws IOException {
        try {
            format.checkOutputSpecs(new JobContextImpl(output.configuration(), null));
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    private StagedFolder addFolder(String name, Configuration configuration, String path, boolean overwrite)
            throws IOException {
        StagedFolder folder = new StagedFolder(configuration, path, overwrite);
        overlaps.addOutput(folder.path());
        mayReplace |= overwrite;
        folders.add(folder);
        all.add(new Destination(name, folder));
        return folder;
    }

    void checkInput(Path input) throws IOException {
        overlaps.checkInput(input);
    }

    /** Whether publishing could delete anything, so that even links inside input folders are worth following. */
    boolean mayReplace() {
        return mayReplace;
    }

    void claim() throws IOException {
        for (StagedFolder folder : folders) {
            publisher.add(folder);
            folder.claim();
        }
        for (Map.Entry<Output, Job> entry : selfPublishing.entrySet()) {
            Output output = entry.getKey();
            Configuration settings = output.configuration();
            Publication publication = ((SelfPublishing) output.newFormat())
                    .stage(settings, entry.getValue().getCredentials());
            publisher.add(publication);
            output.keepChanges(settings);
            all.add(new Destination(output.name(), publication));
        }
    }

    /** Gives a job its output for skipped records, if they are kept. */
    void addBadRecordsOutput(Job job, int jobNumber) {
        if (badRecords != null && keptRecords != null) {
            Output output = Output.addTo(job, BadRecords.OUTPUT, BadRecords.SCHEMA);
            output.setOutputFormatClass(keptRecords.format());
            output.setFolder(badRecords.staging());
            output.set(OutputWriter.BASE_NAME, jobNumber == 1 ? "part" : "part-job" + jobNumber);
        }
    }

    void publish() throws IOException {
        publisher.publish();
    }

    List<RunResult.OutputResult> results(TaskReport totals) {
        return all.stream()
                .map(output -> new RunResult.OutputResult(
                        output.name(),
                        output.publication() == null ? "" : output.publication().destination(),
                        totals.written().getOrDefault(output.name(), 0L),
                        output.publication() instanceof StagedFolder folder ? folder.files() : List.of()))
                .toList();
    }

    @Override
    public void close() throws IOException {
        publisher.close();
    }
}
