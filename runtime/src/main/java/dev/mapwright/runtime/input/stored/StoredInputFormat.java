package dev.mapwright.runtime.input.stored;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A format of binary files that state their own types, which are checked whenever a file is opened. */
public abstract class StoredInputFormat extends FileRowInputFormat {
    private static final int MAX_FILES_CHECKED = 200;

    private final String kind;

    /** The kind is what each file should be, as in {@code an Avro file}. */
    protected StoredInputFormat(String kind) {
        this.kind = kind;
    }

    /** Checks the file's header against the fields. The rows close the file. */
    protected abstract InputRows read(StoredFile file, FilePiece piece, List<InputField> fields) throws IOException;

    /** The file's columns, in order, by the names that {@code from} takes. */
    protected abstract Map<String, StoredType> columns(StoredFile file) throws IOException;

    public final Map<String, StoredType> columnsOf(FileStatus status, Configuration configuration) throws IOException {
        try (StoredFile file = new StoredFile(FilePiece.whole(status), kind, configuration)) {
            return columns(file);
        }
    }

    /** Refuses a file that can be seen to be wrong without reading much of it. */
    protected void checkFile(StoredFile file, List<InputField> fields) throws IOException {
        read(file, new FilePiece(file.path(), 0, file.length()), fields).close();
    }

    @Override
    protected final InputRows open(FilePiece piece, TaskAttemptContext context) throws IOException {
        Configuration configuration = context.getConfiguration();
        StoredFile file = new StoredFile(piece, kind, configuration);
        try {
            return read(file, piece, FIELDS.get(configuration));
        } catch (IOException | RuntimeException fault) {
            file.close();
            throw fault;
        }
    }

    @Override
    protected final void check(Configuration configuration, List<FileStatus> files) throws IOException {
        List<InputField> fields = FIELDS.get(configuration);
        int step = files.size() / MAX_FILES_CHECKED + 1;
        for (int index = 0; index < files.size(); index++) {
            FilePiece whole = FilePiece.whole(files.get(index));
            if (whole.length() == 0) {
                throw new JobException(InputFiles.describe(whole.path()) + " is empty (0 bytes), so it is not " + kind
                        + "; remove it, or leave it out of the input's path");
            }
            if (index % step == 0) {
                try (StoredFile file = new StoredFile(whole, kind, configuration)) {
                    checkFile(file, fields);
                } catch (IOException fault) {
                    throw InputFiles.unreadable(whole.path(), fault);
                }
            }
        }
    }
}
