package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.config.Section;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.stage.StageOutputFormat;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** One output of a job, with its own format and settings, as a named output of MultipleOutputs has. */
public final class Output extends Section {
    private static final String KIND = "outputs";
    private static final Setting<String> PATH = Setting.text("output.path");
    private static final Setting<Boolean> OVERWRITE = Setting.flag("output.overwrite", false);
    private static final Setting<Boolean> ROUTED = Setting.flag("output.routed", false);

    private final Configuration job;

    private Output(Configuration job, int index) {
        super(job, KIND, index);
        this.job = job;
    }

    /** Adds an output that tasks open by its name. */
    public static Output addTo(Job job, String name, Schema schema) {
        job.setOutputFormatClass(JobOutputFormat.class);
        Output output = new Output(job.getConfiguration(), add(job.getConfiguration(), KIND));
        output.setName(name);
        output.set(RowOutputFormat.COLUMNS, schema.columns());
        return output;
    }

    public static List<Output> allOf(Configuration job) {
        return IntStream.range(0, count(job, KIND))
                .mapToObj(index -> new Output(job, index))
                .toList();
    }

    static Optional<Output> named(Configuration job, String name) {
        return allOf(job).stream().filter(output -> output.name().equals(name)).findFirst();
    }

    public void setOutputFormatClass(Class<? extends RowOutputFormat> format) {
        setClass(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, format);
    }

    /** The folder that is published once every job has succeeded. */
    public void setOutputPath(String path) {
        set(PATH, path);
    }

    public void setOverwrite(boolean overwrite) {
        set(OVERWRITE, overwrite);
    }

    /** Says that rows name their own files, so that none is made for a task without rows. */
    public void setRouted(boolean routed) {
        set(ROUTED, routed);
    }

    /** Keeps the rows, in binary, for later jobs of this run. */
    public void setStage(String stage) {
        setOutputFormatClass(StageOutputFormat.class);
        set(StageOutputFormat.STAGE, stage);
        setFolder(Scratch.stageFolder(job, stage));
    }

    /** Where the job commits its files. */
    public void setFolder(Path folder) {
        set(FileRowOutputFormat.FOLDER, folder.toUri().toString());
    }

    public Optional<Path> folder() {
        return find(FileRowOutputFormat.FOLDER).map(folder -> new Path(URI.create(folder)));
    }

    public Optional<String> path() {
        return find(PATH);
    }

    public boolean isOverwrite() {
        return find(OVERWRITE).orElse(false);
    }

    public boolean isRouted() {
        return find(ROUTED).orElse(false);
    }

    public boolean isStage() {
        return find(StageOutputFormat.STAGE).isPresent();
    }

    public RowOutputFormat newFormat() {
        return newInstance(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, RowOutputFormat.class);
    }
}
