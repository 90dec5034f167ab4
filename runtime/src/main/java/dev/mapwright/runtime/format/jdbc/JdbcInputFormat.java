package dev.mapwright.runtime.format.jdbc;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.config.Defaults;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RowInputFormat;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.security.Credentials;
import org.jspecify.annotations.Nullable;

/** Reads a table or a query, in one split or in ranges of a column. */
public final class JdbcInputFormat extends RowInputFormat {
    public static final Setting<String> URL = Database.URL;
    public static final Setting<String> USER = Database.USER;
    public static final Setting<String> PASSWORD_ENV = Database.PASSWORD_ENV;
    public static final Setting<String> TABLE = Database.TABLE;
    public static final Setting<String> QUERY = Setting.text("jdbc.query");
    public static final Setting<String> SPLIT_BY = Setting.text("jdbc.split-by");

    /** Each range is a connection, and a cluster has more tasks than a server has room for. */
    private static final int MAX_DEFAULT_RANGES = 16;

    // Guesses, from which the Driver sizes buffers and chooses the number of reducers.
    private static final long SMALL_SOURCE_BYTES = 16L << 20;
    private static final long LARGE_RANGE_BYTES = 256L << 20;

    @Override
    public void addSecrets(Configuration settings, Credentials credentials) throws JobException {
        Database.readPassword(settings, credentials);
    }

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        Configuration settings = context.getConfiguration();
        Database database = Database.of(context);
        try (Connection connection = database.connect(Dialect.Access.READ)) {
            Source source = new Source(database, connection, settings);
            List<InputField> fields = FIELDS.get(settings);
            for (InputField field : fields) {
                source.column(field);
            }
            Optional<String> splitBy = SPLIT_BY.find(settings);
            KeyBounds bounds = splitBy.isEmpty()
                    ? KeyBounds.NONE
                    : KeyBounds.of(
                            source,
                            source.splitColumn(splitBy.get(), fields),
                            wantedRanges(settings),
                            connection,
                            database.dialect());
            boolean isLarge = source.isLargeTable(connection)
                    || (splitBy.isPresent() && QUERY.find(settings).isPresent() && !Resources.isEmbedded(settings));
            return bounds.ranges(
                    isLarge
                            ? LARGE_RANGE_BYTES
                            : SMALL_SOURCE_BYTES / (bounds.cuts().size() + 1));
        } catch (SQLException fault) {
            throw database.failure("read " + Source.nameOf(settings), fault);
        }
    }

    private static int wantedRanges(Configuration settings) {
        long samples = SAMPLE_SPLITS.get(settings);
        if (samples > 0) {
            return Math.toIntExact(samples);
        }
        return Defaults.isUntouched(settings, MRJobConfig.NUM_MAPS)
                ? Math.min(Resources.parallelism(settings), MAX_DEFAULT_RANGES)
                : Math.max(1, settings.getInt(MRJobConfig.NUM_MAPS, 1));
    }

    @Override
    public RecordReader<NullWritable, InputRows> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new Reader();
    }

    private static final class Reader extends RecordReader<NullWritable, InputRows> {
        private @Nullable JdbcRows rows;

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
            rows = new JdbcRows(context, (KeyRange) split);
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            return getCurrentValue().nextBlock();
        }

        @Override
        public NullWritable getCurrentKey() {
            return NullWritable.get();
        }

        @Override
        public InputRows getCurrentValue() {
            return requireNonNull(rows);
        }

        @Override
        public float getProgress() {
            return rows == null ? 0 : rows.progress();
        }

        @Override
        public void close() throws IOException {
            if (rows != null) {
                rows.close();
            }
        }
    }
}
