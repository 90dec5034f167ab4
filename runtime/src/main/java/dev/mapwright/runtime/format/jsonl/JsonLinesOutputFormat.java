package dev.mapwright.runtime.format.jsonl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.output.text.PrintingRowWriter;
import dev.mapwright.runtime.output.text.RecordFile;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.text.Printer;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes each row as a JSON object without spaces. Dates, times and bytes are strings. */
public final class JsonLinesOutputFormat extends FileRowOutputFormat {
    @Override
    public RowWriter rowWriter(Configuration configuration) {
        return new ObjectWriter(schema(configuration));
    }

    @Override
    public RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path file) throws IOException {
        return RecordFile.create(context.getConfiguration(), file, UTF_8);
    }

    private static final class ObjectWriter extends PrintingRowWriter {
        private static final Utf8 NULL = Utf8.of("null");

        /** For each field, all that comes before its value. */
        private final Bytes[] openings;

        private final boolean[] isQuoted;

        ObjectWriter(Schema schema) {
            openings = new Bytes[schema.size()];
            isQuoted = new boolean[schema.size()];
            for (int field = 0; field < openings.length; field++) {
                isQuoted[field] = switch (schema.type(field).kind()) {
                    case DATE, TIMESTAMP, BYTES -> true;
                    case STRING, INT, LONG, DOUBLE, DECIMAL, BOOL, LIST -> false;
                };
                ByteBuilder opening = new ByteBuilder().append(field == 0 ? '{' : ',');
                Printer.printJsonString(opening, Utf8.of(schema.name(field)));
                openings[field] = opening.append(isQuoted[field] ? ":\"" : ":").view(new Bytes());
            }
        }

        @Override
        protected int beginField() {
            return out.append(openings[field()]).length();
        }

        @Override
        protected void endField(int start, Content content) {
            if (isQuoted[field()] && content != Content.NULL) {
                out.append('"');
            }
        }

        @Override
        protected void printNull() {
            if (isQuoted[field()]) {
                out.setLength(out.length() - 1);
            }
            out.append(NULL);
        }

        @Override
        protected void printString(Utf8 value) {
            Printer.printJsonString(out, value);
        }

        @Override
        protected void endRecord() {
            out.append('}').append('\n');
        }
    }
}
