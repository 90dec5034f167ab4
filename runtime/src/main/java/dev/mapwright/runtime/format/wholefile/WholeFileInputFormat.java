package dev.mapwright.runtime.format.wholefile;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.text.TextFile;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.FieldType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads each file, decompressed, as one row whose one field is a string or bytes. */
public final class WholeFileInputFormat extends FileRowInputFormat {
    /** The files' encoding, unless one starts with a byte-order mark. */
    public static final Setting<String> ENCODING = TextRowInputFormat.ENCODING;

    /** The most bytes that a file's content may have. A larger file fails the job. */
    public static final Setting<Long> MAX_FILE_SIZE = Setting.number("input.max-file-size", 64 << 20);

    private static final int MAX_ARRAY = 1 << 29;

    @Override
    protected boolean isSplitable(Configuration configuration, FileStatus file) {
        return false;
    }

    @Override
    protected void check(Configuration configuration, List<FileStatus> files) throws IOException {
        int maxSize = maxSize(configuration);
        for (FileStatus file : files) {
            if (file.getLen() > maxSize) {
                throw tooLarge(file.getPath(), maxSize);
            }
        }
    }

    @Override
    protected InputRows open(FilePiece piece, TaskAttemptContext context) throws IOException {
        Configuration configuration = context.getConfiguration();
        boolean isText = FIELDS.get(configuration).get(0).type().kind() != FieldType.Kind.BYTES;
        int maxSize = maxSize(configuration);
        ByteBuilder content = new ByteBuilder();
        TextFile file = new TextFile(configuration, piece.path(), piece.length());
        try (InputStream in = isText ? file.openAsUtf8() : file.openDecompressed()) {
            // One byte more than expected shows the end without growing the array.
            int room = (int) Math.min(piece.length(), maxSize) + 1;
            while (true) {
                int count = in.readNBytes(content.reserve(room), content.length(), room);
                content.setLength(content.length() + count);
                if (content.length() > maxSize) {
                    throw tooLarge(piece.path(), maxSize);
                }
                if (count < room) {
                    return new WholeFileRow(file, content);
                }
                room = Math.min(content.length(), maxSize + 1 - content.length());
            }
        }
    }

    private static int maxSize(Configuration configuration) {
        return (int) Math.min(MAX_FILE_SIZE.get(configuration), MAX_ARRAY);
    }

    private static JobException tooLarge(Path file, int maxSize) {
        return new JobException(InputFiles.describe(file) + " holds more than " + maxSize
                + " bytes, the most that format: whole-file reads; read it as text, or raise the limit with -D "
                + MAX_FILE_SIZE.key() + "=BYTES");
    }
}
