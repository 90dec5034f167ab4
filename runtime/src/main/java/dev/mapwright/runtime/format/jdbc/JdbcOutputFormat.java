package dev.mapwright.runtime.format.jdbc;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.output.Publication;
import dev.mapwright.runtime.output.RowOutputFormat;
import dev.mapwright.runtime.output.SelfPublishing;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.net.URL;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.security.Credentials;

/** Writes rows to a table of a database: all of them once, or none. */
public final class JdbcOutputFormat extends RowOutputFormat implements SelfPublishing {
    public static final Setting<String> URL = Database.URL;
    public static final Setting<String> USER = Database.USER;
    public static final Setting<String> PASSWORD_ENV = Database.PASSWORD_ENV;
    public static final Setting<String> TABLE = Database.TABLE;

    /** {@code append}, {@code replace} or {@code upsert}. */
    public static final Setting<String> MODE = Setting.text("jdbc.mode", "append");

    public static final Setting<List<String>> KEY = Setting.texts("jdbc.key");

    /** The column of each field. */
    static final Setting<List<TableColumn>> TABLE_COLUMNS =
            Setting.list("jdbc.columns", TableColumn::pack, TableColumn::unpack);

    @Override
    public Publication stage(Configuration settings, Credentials credentials) throws IOException {
        Database.readPassword(settings, credentials);
        TablePublication publication = new TablePublication(Database.of(settings, credentials), settings);
        try {
            publication.stage(settings);
            return publication;
        } catch (IOException | RuntimeException failure) {
            try {
                publication.discard();
            } catch (IOException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
    }

    @Override
    public RowWriter rowWriter(Configuration configuration) {
        Schema schema = schema(configuration);
        List<TableColumn> columns = TABLE_COLUMNS.get(configuration);
        Dialect dialect = Dialect.of(URL.get(configuration));
        return new CellWriter(IntStream.range(0, schema.size())
                .mapToObj(field ->
                        new ColumnFit(columns.get(field), schema.type(field), TABLE.get(configuration), dialect))
                .toList());
    }

    @Override
    public RecordWriter<NullWritable, Bytes> getRecordWriter(TaskAttemptContext context) throws IOException {
        return new StagingWriter(context);
    }

    /** {@link #stage} checks the table. */
    @Override
    public void checkOutputSpecs(JobContext context) {}

    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
        return new AttemptCommitter();
    }
}
