package dev.mapwright.runtime.output;

import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.OutputFormat;

/**
 * An output format in two halves: a {@link RowWriter} turns a row into a record's bytes, and may refuse it; a
 * RecordWriter stores those records, and never does. Between the two a record can be routed, or held back on disk.
 */
public abstract class RowOutputFormat extends OutputFormat<NullWritable, Bytes> {
    public static final Setting<List<Column>> COLUMNS = Setting.list(
            "output.columns",
            column -> column.type() + " " + column.name(),
            text -> Column.of(
                    text.substring(text.indexOf(' ') + 1), FieldType.parse(text.substring(0, text.indexOf(' ')))));

    public static void setSchema(Configuration configuration, Schema schema) {
        COLUMNS.set(configuration, schema.columns());
    }

    public static Schema schema(Configuration configuration) {
        return new Schema(COLUMNS.get(configuration));
    }

    public abstract RowWriter rowWriter(Configuration configuration) throws IOException;
}
