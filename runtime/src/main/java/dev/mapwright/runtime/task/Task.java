package dev.mapwright.runtime.task;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Parameters;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.format.discard.DiscardOutputFormat;
import dev.mapwright.runtime.output.OutputWriter;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/** What a generated Mapper or Reducer can open: outputs, parameters, counters and working space. */
public final class Task {
    /** Set while the Driver runs a mapper only to sample its output. Nothing is then written, counted or refused. */
    public static final Setting<Boolean> IS_SAMPLING = Setting.flag("task.sampling", false);

    private static final int MAX_COUNTERS = 100_000;
    private static final long MAX_SPOOL_BYTES = 64L << 20;

    interface Body {
        void run() throws IOException, InterruptedException;
    }

    final TaskReport report = new TaskReport();

    private final TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context;
    private final String part;
    private final boolean isSampling;
    private final @Nullable EmbeddedJob embedded;
    private final Map<String, OutputWriter> outputs = new LinkedHashMap<>();
    private final Map<Bytes, SpecCounter> counters = new HashMap<>();
    private final List<Closeable> resources = new ArrayList<>();
    private @Nullable BadRecords badRecords;
    private int specLine;
    private @Nullable String field;

    Task(TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context, String part) {
        this.context = context;
        this.part = part;
        isSampling = IS_SAMPLING.get(context.getConfiguration());
        embedded = EmbeddedJob.find(context.getConfiguration()).orElse(null);
    }

    static String partSuffix(char kind, int number) {
        String digits = Integer.toString(number);
        return "-" + kind + "-" + "0".repeat(Math.max(0, 5 - digits.length())) + digits;
    }

    public Configuration configuration() {
        return context.getConfiguration();
    }

    /** A row whose only field is the value of one of the spec's parameters. */
    public Row parameter(String name) {
        return Parameters.of(configuration()).value(name);
    }

    /** Opens one of the job's outputs. */
    public OutputWriter output(String name) throws IOException {
        return open(Output.named(configuration(), name).orElseThrow(), name, true);
    }

    private OutputWriter open(Output output, String name, boolean makesEmptyFile) throws IOException {
        TaskAttemptContext own = new TaskAttemptContextImpl(output.configuration(), context.getTaskAttemptID());
        OutputWriter writer =
                new OutputWriter(isSampling ? new DiscardOutputFormat() : output.newFormat(), own, part, this::beat);
        outputs.put(name, writer);
        resources.add(writer);
        if (makesEmptyFile && !output.isRouted()) {
            writer.openPartFile();
        }
        return writer;
    }

    /** The counter of a name, which is reported even if it stays at 0. */
    public SpecCounter counter(Utf8 name) throws JobException {
        SpecCounter counter = counters.get(name);
        if (counter == null) {
            if (counters.size() == MAX_COUNTERS) {
                throw new JobException("a task has more than " + MAX_COUNTERS + " counter names, such as "
                        + BadRecordException.quote(name) + "; count by such a field with a group step instead");
            }
            counter = new SpecCounter();
            counters.put(Utf8.of(name.toString()), counter);
        }
        return counter;
    }

    /** Memory for each of the things that hold a group's rows before they spill. A step seldom has many. */
    public long spoolBytes() {
        return Math.min(Resources.taskHeap(configuration()) / 32, MAX_SPOOL_BYTES);
    }

    /** Has something closed when the task ends, however it ends. */
    public <T extends Closeable> T closing(T resource) {
        resources.add(resource);
        return resource;
    }

    void at(int line, @Nullable String computedField) {
        specLine = line;
        field = computedField;
    }

    void handle(BadRecordException fault, BadRecords.Current record) throws IOException {
        if (isSampling) {
            return;
        }
        if (badRecords == null) {
            Optional<Output> kept = Output.named(configuration(), BadRecords.OUTPUT);
            badRecords = new BadRecords(
                    configuration(), report, kept.isEmpty() ? null : open(kept.get(), BadRecords.OUTPUT, false));
        }
        badRecords.handle(
                fault.specLine() != 0 ? fault : fault.inField(fault.field() == null ? field : fault.field(), specLine),
                record);
    }

    /** Tells Hadoop that the task is alive, and stops it if the job has failed or was cancelled. */
    void beat() {
        context.progress();
        if (embedded != null && embedded.failure() != null) {
            throw new Failures.Final("the job was stopped");
        }
    }

    /** Runs a task's work. Outputs are finished only if it succeeds, and a failure is passed on to the Driver. */
    void run(Body body) throws IOException, InterruptedException {
        try {
            beat();
            body.run();
            finish();
        } catch (IOException | InterruptedException | RuntimeException | Error failure) {
            if (!isSampling) {
                Failures.record(configuration(), context.getTaskAttemptID(), failure);
            }
            for (Closeable resource : resources) {
                try {
                    resource.close();
                } catch (IOException | RuntimeException alsoFailed) {
                    failure.addSuppressed(alsoFailed);
                }
            }
            throw failure;
        }
    }

    private void finish() throws IOException {
        for (Map.Entry<String, OutputWriter> output : outputs.entrySet()) {
            output.getValue().finish();
            report.written().put(output.getKey(), output.getValue().rows());
        }
        for (Closeable resource : resources) {
            resource.close();
        }
        counters.forEach((name, counter) -> report.counters().put(name.toString(), counter.count()));
        if (!isSampling) {
            report.write(context, part);
        }
    }

    long rowsWritten() {
        return outputs.entrySet().stream()
                .filter(output -> !output.getKey().equals(BadRecords.OUTPUT))
                .mapToLong(output -> output.getValue().rows())
                .sum();
    }
}
