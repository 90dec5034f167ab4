package dev.mapwright.runtime.driver;

import dev.mapwright.runtime.config.Defaults;
import dev.mapwright.runtime.config.Parameters;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.task.BadRecords;
import dev.mapwright.runtime.task.JobOutputFormat;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** What a Driver defines: parameters, settings and jobs. Nothing runs until the definition is complete. */
public final class Workflow {
    /** For {@code setNumReduceTasks}: choose from the size of the job's input. */
    public static final int AUTOMATIC = -1;

    /** The counter that a repeated stage's test raises when its condition holds. */
    public static final String CONDITION_HELD = "until";

    /** A key of the configuration that replaces the spec's path for bad records. */
    public static final String BAD_RECORDS_PATH = "mapwright.bad-records.path";

    /** A key of the configuration that replaces the spec's limit on bad records, where that is a percentage. */
    public static final String BAD_RECORDS_PERCENT = "mapwright.bad-records.percent";

    /**
     * Jobs that run once, or in rounds.
     *
     * @param stage the stage that each round reads and replaces, or null for a single job
     */
    record Part(
            List<Job> jobs,
            @Nullable String stage,
            int maxRounds,
            @Nullable Job until) {}

    record KeptRecords(String path, Class<? extends FileRowOutputFormat> format) {}

    /** Makes ready the configuration that all jobs start from. */
    interface Preparation {
        void prepare() throws IOException;
    }

    final List<Part> parts = new ArrayList<>();

    @Nullable
    BigDecimal maxBadPercent;

    @Nullable
    KeptRecords keptRecords;

    private final Configuration configuration;
    private final Arguments arguments;
    private final Class<?> driver;
    private final Set<String> declared = new LinkedHashSet<>();
    private @Nullable Preparation preparation;
    private boolean tookInputPaths;
    private boolean tookOutputPath;

    Workflow(Configuration configuration, Arguments arguments, Class<?> driver, Preparation preparation) {
        this.configuration = configuration;
        this.arguments = arguments;
        this.driver = driver;
        this.preparation = preparation;
    }

    /** The name under which a round writes the rows that the next one reads as the stage's. */
    public static String nextRound(String stage) {
        return stage + " (next round)";
    }

    /** Declares a parameter that {@code -p} must give. */
    public void addParameter(String name, FieldType type) {
        if (!arguments.parameters().containsKey(name)) {
            throw new UsageException("the parameter " + name + " has no default; give it with -p " + name + "=VALUE");
        }
        addParameter(name, type, "");
    }

    public void addParameter(String name, FieldType type, String defaultValue) {
        declared.add(name);
        try {
            Parameters.bind(configuration, name, type, arguments.parameters().getOrDefault(name, defaultValue));
        } catch (BadRecordException wrong) {
            throw new UsageException("the parameter " + name + ": " + wrong.reason());
        }
    }

    /** Refuses a parameter that is not the kind of pattern it is used as. An empty one may be a spec's way to say "none". */
    public void checkParameter(String name, Function<String, Optional<String>> problemWith) {
        String text = Parameters.of(configuration).text(name);
        Optional<String> problem = text.isEmpty() ? Optional.empty() : problemWith.apply(text);
        if (problem.isPresent()) {
            throw new UsageException("the parameter " + name + ": " + problem.get());
        }
    }

    /** Sets a key of Hadoop's configuration, unless {@code -D} did. */
    public void setUnlessGiven(String key, String value) {
        if (!Defaults.isFromCommandLine(configuration, key)) {
            configuration.set(key, value);
        }
    }

    public void skipBadRecords(long max) {
        BadRecords.MAX.set(configuration, max);
    }

    /** Skips bad records up to a percentage of all the records that the run reads. */
    public void skipBadRecordsUpToPercent(String percent) {
        skipBadRecords(Long.MAX_VALUE);
        maxBadPercent = new BigDecimal(configuration.get(BAD_RECORDS_PERCENT, percent));
    }

    /** Keeps skipped records in a folder, which is published with the outputs. */
    public void keepBadRecords(String path, Class<? extends FileRowOutputFormat> format) {
        keptRecords = new KeptRecords(configuration.get(BAD_RECORDS_PATH, path), format);
    }

    /** Puts the parameters' values in place of each {@code ${NAME}}. */
    public String expand(String template) {
        String expanded = Parameters.of(configuration).expand(template);
        if (expanded.isEmpty()) {
            throw new UsageException(template + " is empty with these parameters");
        }
        return expanded;
    }

    /** The input paths of the command line, or else these. */
    public List<String> inputPathsOr(String... paths) {
        tookInputPaths = true;
        List<String> given = arguments.paths();
        return given.isEmpty() ? List.of(paths) : given.subList(0, given.size() - 1);
    }

    /** The output path of the command line, or else this one. */
    public String outputPathOr(String path) {
        tookOutputPath = true;
        return arguments.paths().isEmpty()
                ? path
                : arguments.paths().get(arguments.paths().size() - 1);
    }

    /** Whether the spec's output path is in use. A spec's {@code overwrite} is never about another. */
    public boolean writesToSpecPath() {
        return arguments.paths().isEmpty();
    }

    /** Starts a job. Parameters and settings must have been declared. */
    public Job newJob(String name) throws IOException {
        if (preparation != null) {
            checkParameters();
            preparation.prepare();
            preparation = null;
        }
        Job job = Job.getInstance(new JobConf(configuration), name);
        job.setOutputFormatClass(JobOutputFormat.class);
        if (!Resources.isEmbedded(configuration)) {
            job.setJarByClass(driver);
        }
        return job;
    }

    public void add(Job job) {
        parts.add(new Part(List.of(job), null, 1, null));
    }

    /** Runs jobs a number of times. Each round reads a stage, and writes its {@link #nextRound}. */
    public void repeat(String stage, int rounds, List<Job> jobs) {
        parts.add(new Part(jobs, stage, rounds, null));
    }

    /** The same, until a job that is run after each round counts {@link #CONDITION_HELD}. */
    public void repeatUntil(String stage, int maxRounds, List<Job> jobs, Job until) {
        parts.add(new Part(jobs, stage, maxRounds, until));
    }

    List<Job> jobs() {
        return parts.stream()
                .flatMap(part -> Stream.concat(part.jobs().stream(), Stream.ofNullable(part.until())))
                .toList();
    }

    private void checkParameters() {
        for (String name : arguments.parameters().keySet()) {
            if (!declared.contains(name)) {
                throw new UsageException("the spec has no parameter " + name
                        + (declared.isEmpty() ? "" : "; it has " + String.join(", ", declared)));
            }
        }
    }

    void checkPathsWereTaken() {
        if (!arguments.paths().isEmpty() && !(tookInputPaths && tookOutputPath)) {
            throw new UsageException("IN... OUT needs a spec with one top-level input and one top-level output, both"
                    + " files; for other specs, put ${NAME} in the paths and pass -p NAME=PATH");
        }
    }
}
