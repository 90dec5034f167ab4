package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.config.Section;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.stage.StageInputFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** One input of a job, with its own format, settings and Mapper, as MultipleInputs has. */
public final class Input extends Section {
    private static final String KIND = "inputs";

    private final Configuration job;

    private Input(Configuration job, int index) {
        super(job, KIND, index);
        this.job = job;
    }

    /** Adds an input, named for the stage of the spec that reads it. */
    public static Input addTo(Job job, String name) {
        job.setInputFormatClass(JobInputFormat.class);
        job.setMapperClass(DispatchingMapper.class);
        Input input = new Input(job.getConfiguration(), add(job.getConfiguration(), KIND));
        input.setName(name);
        return input;
    }

    public static List<Input> allOf(Configuration job) {
        return IntStream.range(0, count(job, KIND))
                .mapToObj(index -> new Input(job, index))
                .toList();
    }

    public void setInputFormatClass(Class<? extends RowInputFormat> format) {
        setClass(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, format);
    }

    public void setMapperClass(Class<? extends RowMapper> mapper) {
        setClass(MRJobConfig.MAP_CLASS_ATTR, mapper);
    }

    public void setInputPaths(List<String> paths) {
        set(FileRowInputFormat.PATHS, paths);
    }

    public void setFields(InputField... fields) {
        set(RowInputFormat.FIELDS, List.of(fields));
    }

    public void setMaxInputSplitSize(long bytes) {
        set(FileRowInputFormat.SPLIT_SIZE, bytes);
    }

    /** Packs small files together, as CombineTextInputFormat does. */
    public void setCombineSmallFiles(boolean combine) {
        set(FileRowInputFormat.SPLIT_COMBINE, combine);
    }

    /** Cuts files as NLineInputFormat does. */
    public void setNumLinesPerSplit(long lines) {
        set(FileRowInputFormat.SPLIT_LINES, lines);
    }

    public void setSplitPerFile(boolean perFile) {
        set(FileRowInputFormat.SPLIT_PER_FILE, perFile);
    }

    /** Reads what an earlier job wrote with {@link Output#setStage}. The schema may leave out its last fields. */
    public void setStage(String stage, Schema schema) {
        setInputFormatClass(StageInputFormat.class);
        set(StageInputFormat.STAGE, stage);
        setInputPaths(List.of(Scratch.stageFolder(job, stage).toString()));
        set(
                RowInputFormat.FIELDS,
                schema.columns().stream()
                        .map(column -> InputField.of(column.name(), column.type(), 0))
                        .toList());
    }

    /** Gives each file its own task, whose output takes that file's name, and so keeps its place in any order. */
    public void keepPartFiles() {
        setSplitPerFile(true);
        set(JobInputFormat.KEEPS_PART_NAMES, true);
    }

    public boolean isStage() {
        return find(StageInputFormat.STAGE).isPresent();
    }

    public RowInputFormat newFormat() {
        return newInstance(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, RowInputFormat.class);
    }

    public RowMapper newMapper() {
        return newInstance(MRJobConfig.MAP_CLASS_ATTR, RowMapper.class);
    }
}
