package dev.mapwright.runner.spectest;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.row.Column;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.stage.StageFile;
import dev.mapwright.runtime.stage.StageOutputFormat;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** A test's rows in the binary form that jobs keep stages in. */
final class RowFiles {
    private RowFiles() {}

    /** Takes each field's text, by name. One that is left out is null. */
    static Bytes encode(Schema schema, Map<String, String> texts) {
        RowWriter row = new RowEncoder(schema).begin();
        for (Column column : schema.columns()) {
            String text = texts.get(column.name());
            if (text == null) {
                row.putNull();
            } else {
                TypedText.put(row, column.type(), text);
            }
        }
        return row.record();
    }

    static void write(Configuration configuration, java.nio.file.Path file, List<Bytes> rows) throws IOException {
        TaskAttemptContext context = new TaskAttemptContextImpl(configuration, new TaskAttemptID());
        RecordWriter<NullWritable, Bytes> writer = new StageOutputFormat().open(context, new Path(file.toUri()));
        try {
            try {
                for (Bytes row : rows) {
                    writer.write(NullWritable.get(), row);
                }
            } finally {
                writer.close(context);
            }
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    static List<TypedRow> read(Configuration configuration, java.nio.file.Path file, Schema schema) throws IOException {
        List<TypedRow> rows = new ArrayList<>();
        try (StageFile blocks = new StageFile(configuration, new Path(file.toUri()), 0, Long.MAX_VALUE)) {
            BlockCursor cursor = new BlockCursor();
            cursor.open(blocks);
            Bytes record = new Bytes();
            while (cursor.next()) {
                record.set(cursor.array(), cursor.keyStart(), cursor.keyEnd());
                rows.add(TypedRow.of(schema, record));
            }
        }
        return rows;
    }
}
