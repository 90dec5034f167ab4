package dev.mapwright.runtime.output.text;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.text.Encodings;
import dev.mapwright.runtime.output.FileRowOutputFormat;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.Utf8;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** An output of lines of separated fields, with an optional header in each file. */
public abstract class SeparatedOutputFormat extends FileRowOutputFormat {
    public static final Setting<String> NULL_TEXT = Setting.text("output.null-text", "");
    public static final Setting<String> ENCODING = Setting.text("output.encoding", "UTF-8");

    /** The encodings that have a byte-order mark, and whose encoders do not write it themselves. */
    private static final Pattern UNMARKED_UNICODE = Pattern.compile("UTF-(8|16[BL]E|32.*)");

    protected abstract boolean hasHeader(Configuration configuration);

    protected boolean hasByteOrderMark(Configuration configuration) {
        return false;
    }

    static Charset charset(Configuration configuration) throws JobException {
        Charset charset = Encodings.named(ENCODING.get(configuration));
        if (!charset.canEncode()) {
            throw new JobException("encoding " + charset + " can be read but not written");
        }
        return charset;
    }

    @Override
    public final void checkOutputSpecs(JobContext context) throws IOException {
        head(context.getConfiguration());
    }

    @Override
    public final RecordWriter<NullWritable, Bytes> open(TaskAttemptContext context, Path path) throws IOException {
        Configuration configuration = context.getConfiguration();
        Bytes head = head(configuration);
        RecordFile file = RecordFile.create(configuration, path, charset(configuration));
        file.write(NullWritable.get(), head);
        return file;
    }

    /** What each file starts with. */
    private Bytes head(Configuration configuration) throws IOException {
        ByteBuilder head = new ByteBuilder();
        if (hasByteOrderMark(configuration)
                && UNMARKED_UNICODE.matcher(charset(configuration).name()).matches()) {
            head.append("\uFEFF");
        }
        RowWriter row = rowWriter(configuration).begin();
        if (hasHeader(configuration)) {
            try {
                schema(configuration).columns().forEach(column -> row.putString(Utf8.of(column.name())));
            } catch (BadRecordException fault) {
                throw new JobException("the output's header cannot be written: " + fault.reason(), fault);
            }
            head.append(row.record());
        }
        return head.view(new Bytes());
    }
}
