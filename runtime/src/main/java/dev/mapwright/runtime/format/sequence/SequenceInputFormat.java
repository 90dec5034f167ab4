package dev.mapwright.runtime.format.sequence;

import dev.mapwright.runtime.format.writable.StandardWritable;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.input.stored.StoredInputFormat;
import dev.mapwright.runtime.input.stored.StoredType;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Reads SequenceFiles of standard Writables as rows of a key and a value. */
public class SequenceInputFormat extends StoredInputFormat {
    /** The file of a MapFile's folder that holds its entries. */
    protected static final String DATA = "data";

    private static final int CHECKED_TAIL = 512 << 10;

    public SequenceInputFormat() {
        super("a SequenceFile");
    }

    /** Whether a file has the name of what a MapFile keeps beside its data. */
    protected static boolean isIndex(Path file) {
        return file.getName().equals("index") || file.getName().equals("bloom");
    }

    @Override
    protected List<FileStatus> choose(Configuration configuration, List<FileStatus> files) throws IOException {
        return withoutIndexes(files);
    }

    public static List<FileStatus> withoutIndexes(List<FileStatus> files) {
        Set<Path> mapFiles = files.stream()
                .map(FileStatus::getPath)
                .filter(file -> file.getName().equals(DATA))
                .map(Path::getParent)
                .collect(Collectors.toSet());
        return files.stream()
                .filter(file -> !isIndex(file.getPath())
                        || !mapFiles.contains(file.getPath().getParent()))
                .toList();
    }

    /** A SequenceFile has no end mark, so truncation shows only in its last records. */
    @Override
    protected final void checkFile(StoredFile file, List<InputField> fields) throws IOException {
        long length = Math.min(file.length(), CHECKED_TAIL);
        FilePiece tail = new FilePiece(file.path(), file.length() - length, length);
        try (InputRows rows =
                read(file, tail, fields.stream().map(InputField::unused).toList())) {
            while (rows.nextBlock()) {
                while (rows.next()) {
                    // Moving on is the check.
                }
            }
        }
    }

    @Override
    protected final Map<String, StoredType> columns(StoredFile file) throws IOException {
        SequenceHeader header = SequenceHeader.read(file);
        Map<String, StoredType> columns = new LinkedHashMap<>();
        columns.put(
                "key",
                StandardWritable.named(header.keyClass(), file.name(), "key").storedType());
        columns.put(
                "value",
                StandardWritable.named(header.valueClass(), file.name(), "value")
                        .storedType());
        return columns;
    }

    @Override
    protected final InputRows read(StoredFile file, FilePiece piece, List<InputField> fields) throws IOException {
        return new SequenceRows(file, piece, fields);
    }
}
