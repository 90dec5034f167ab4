package dev.mapwright.runtime.format.jdbc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.output.Publication;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.task.Input;
import dev.mapwright.runtime.task.Output;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Drives the two formats as Hadoop does, one task at a time. A row is a list of values in their standard form. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class DatabaseFixture {
    static final Schema PAIRS = CopyJob.schema("id long", "name string");

    private final TimeZone zone = TimeZone.getDefault();
    Path folder;

    abstract String url();

    abstract Connection connect() throws SQLException;

    /** The names of everything that any run has staged and not removed. */
    List<String> staged() throws Exception {
        try (Connection connection = connect()) {
            return Dialect.tables(connection, null, null, "mapwright%").stream()
                    .filter(name -> RunId.ownerOf(name).isPresent())
                    .toList();
        }
    }

    Map<Setting<String>, String> login() {
        return Map.of(
                Database.URL, url(), Database.USER, TestServer.USER, Database.PASSWORD_ENV, TestServer.PASSWORD_ENV);
    }

    /** In this zone, 2027-03-14 02:30 never was. */
    @BeforeAll
    void leaveUtc(@TempDir Path temporary) {
        folder = temporary;
        TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
    }

    @AfterAll
    void restoreZone() {
        TimeZone.setDefault(zone);
    }

    @AfterEach
    void nothingStaysStaged() throws Exception {
        assertThat(staged()).isEmpty();
    }

    void sql(String... statements) throws SQLException {
        try (Connection connection = connect()) {
            Sql.execute(connection, statements);
        }
    }

    boolean exists(String table) throws SQLException {
        try (Connection connection = connect()) {
            return Dialect.of(url()).exists(connection, new TableName(null, table));
        }
    }

    JobConf settings(Setting<String> what, String value) {
        JobConf settings = new JobConf(false);
        login().forEach((setting, text) -> setting.set(settings, text));
        what.set(settings, value);
        return settings;
    }

    JobConf reading(Setting<String> what, String value, Schema schema) {
        JobConf settings = settings(what, value);
        RowInputFormat.FIELDS.set(settings, CopyJob.fields(schema));
        return settings;
    }

    List<String> read(String table, Schema schema) throws Exception {
        return read(reading(Database.TABLE, table, schema));
    }

    List<String> read(JobConf settings) throws Exception {
        return readSplits(settings).stream().flatMap(List::stream).sorted().toList();
    }

    /** Each row with a bar between its values, and {@code bad FIELD} for one that cannot be read. */
    List<List<String>> readSplits(JobConf settings) throws Exception {
        JdbcInputFormat format = new JdbcInputFormat();
        format.addSecrets(settings, settings.getCredentials());
        TaskAttemptContext context = attempt(settings, 0, 0);
        List<InputField> fields = RowInputFormat.FIELDS.get(settings);
        List<List<String>> splits = new ArrayList<>();
        for (InputSplit split : format.getSplits(context)) {
            List<String> rows = new ArrayList<>();
            try (RecordReader<NullWritable, InputRows> reader = format.createRecordReader(split, context)) {
                reader.initialize(split, context);
                while (reader.nextKeyValue()) {
                    for (InputRows block = reader.getCurrentValue(); block.next(); ) {
                        rows.add(IntStream.range(0, fields.size())
                                .mapToObj(field ->
                                        show(block, field, fields.get(field).type()))
                                .collect(joining("|")));
                    }
                }
            }
            splits.add(rows);
        }
        return splits;
    }

    private static String show(Row row, int field, FieldType type) {
        try {
            ByteBuilder text = new ByteBuilder();
            return Printer.printField(text, row, field, type) ? text.toString() : "null";
        } catch (BadRecordException fault) {
            return "bad " + fault.field();
        }
    }

    static TaskAttemptContext attempt(JobConf settings, int task, int number) {
        return new TaskAttemptContextImpl(settings, new TaskAttemptID("test", 1, TaskType.MAP, task, number));
    }

    void write(String table, Schema schema, String mode, List<String> key, String... rows) throws Exception {
        try (Staged run = new Staged(table, schema, mode, key)) {
            run.write(0, 0, rows).commit(0, 0).publish();
        }
    }

    void append(String table, Schema schema, String... rows) throws Exception {
        write(table, schema, "append", List.of(), rows);
    }

    /** A run between staging and its end. */
    final class Staged implements AutoCloseable {
        final JobConf settings;
        private final JdbcOutputFormat format = new JdbcOutputFormat();
        private final Schema schema;
        private final Publication publication;

        Staged(String table, Schema schema, String mode, List<String> key) throws IOException {
            this.schema = schema;
            settings = settings(Database.TABLE, table);
            RowOutputFormat.setSchema(settings, schema);
            JdbcOutputFormat.MODE.set(settings, mode);
            JdbcOutputFormat.KEY.set(settings, key);
            publication = format.stage(settings, settings.getCredentials());
        }

        Staged write(int task, int number, String... rows) throws Exception {
            TaskAttemptContext context = attempt(settings, task, number);
            RowWriter row = format.rowWriter(settings);
            RecordWriter<NullWritable, Bytes> writer = format.getRecordWriter(context);
            try {
                for (String text : rows) {
                    row.begin();
                    String[] values = text.split("\\|", -1);
                    for (int field = 0; field < values.length; field++) {
                        if (values[field].equals("null")) {
                            row.putNull();
                        } else {
                            TypedText.put(row, schema.type(field), values[field]);
                        }
                    }
                    writer.write(NullWritable.get(), row.record());
                }
            } finally {
                writer.close(context);
            }
            return this;
        }

        Staged commit(int task, int number) throws IOException {
            TaskAttemptContext context = attempt(settings, task, number);
            format.getOutputCommitter(context).commitTask(context);
            return this;
        }

        void publish() throws IOException {
            publication.prepare();
            publication.publish();
        }

        @Override
        public void close() throws IOException {
            publication.discard();
        }
    }

    Consumer<Input> fromTable(String table, String splitBy) {
        return input -> {
            input.setInputFormatClass(JdbcInputFormat.class);
            login().forEach(input::set);
            input.set(JdbcInputFormat.TABLE, table);
            input.set(JdbcInputFormat.SPLIT_BY, splitBy);
        };
    }

    Consumer<Output> toTable(String table, String mode) {
        return output -> {
            output.setOutputFormatClass(JdbcOutputFormat.class);
            login().forEach(output::set);
            output.set(JdbcOutputFormat.TABLE, table);
            output.set(JdbcOutputFormat.MODE, mode);
        };
    }

    static String[] pairs(int count) {
        return IntStream.range(0, count).mapToObj(id -> id + "|name " + id).toArray(String[]::new);
    }
}
