package dev.mapwright.runtime.format.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.driver.Arguments;
import dev.mapwright.runtime.driver.JobDriver;
import dev.mapwright.runtime.driver.RunListener;
import dev.mapwright.runtime.driver.Workflow;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRow;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.output.OutputWriter;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.task.Output;
import dev.mapwright.runtime.task.RowMapper;
import dev.mapwright.runtime.task.Task;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** A Driver like a generated one, which copies the fields of one input to one output. */
final class CopyJob extends JobDriver {
    private final Schema schema;
    private final Consumer<Input> input;
    private final Consumer<Output> output;
    private Consumer<Workflow> settings = workflow -> {};

    CopyJob(Schema schema, Consumer<Input> input, Consumer<Output> output) {
        super("copy.yaml");
        this.schema = schema;
        this.input = input;
        this.output = output;
        setConf(new Configuration());
    }

    /** Takes fields such as {@code "id long"}. */
    static Schema schema(String... fields) {
        return new Schema(Stream.of(fields)
                .map(field -> Column.of(
                        field.substring(0, field.lastIndexOf(' ')),
                        FieldType.parse(field.substring(field.lastIndexOf(' ') + 1))))
                .toList());
    }

    static List<InputField> fields(Schema schema) {
        return schema.columns().stream()
                .map(column -> InputField.of(column.name(), column.type(), 1))
                .toList();
    }

    CopyJob with(Consumer<Workflow> declarations) {
        settings = declarations;
        return this;
    }

    @Override
    protected void define(Workflow workflow) throws IOException {
        settings.accept(workflow);
        Job job = workflow.newJob("copy");
        job.setNumReduceTasks(0);
        Input source = Input.addTo(job, "in");
        source.setMapperClass(CopyMapper.class);
        source.set(RowInputFormat.FIELDS, fields(schema));
        input.accept(source);
        output.accept(Output.addTo(job, "out", schema));
        workflow.add(job);
    }

    /** Why the run failed, or an empty text. */
    String failure() {
        Throwable failure = execute(Arguments.NONE, new RunListener() {}).failure();
        if (failure != null && !(failure instanceof JobException)) {
            throw new AssertionError("a failure without a message for the user", failure);
        }
        return failure == null ? "" : failure.getMessage();
    }

    void succeed() {
        assertThat(failure()).isEmpty();
    }

    public static final class CopyMapper extends RowMapper {
        private OutputWriter out;
        private Schema schema;

        @Override
        protected void open(Task task) throws IOException {
            out = task.output("out");
            schema = RowOutputFormat.schema(
                    Output.allOf(task.configuration()).get(0).configuration());
        }

        @Override
        protected void map(InputRow row) throws IOException {
            RowWriter writer = out.row();
            for (int field = 0; field < schema.size(); field++) {
                writer.putField(row, field, schema.type(field));
            }
            out.write();
        }
    }
}
