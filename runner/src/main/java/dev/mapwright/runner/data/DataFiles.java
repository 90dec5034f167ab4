package dev.mapwright.runner.data;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.format.sequence.SequenceInputFormat;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.input.text.TextFile;
import dev.mapwright.runtime.input.text.TextRowInputFormat;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;

/**
 * The files that a path leads to, less empty ones and MapFiles' indexes.
 *
 * @param settings what an InputFormat needs to read them
 */
public record DataFiles(String path, @Nullable String encoding, Configuration settings, List<FileStatus> files) {
    public static DataFiles find(String path, @Nullable String encoding, Configuration settings) throws IOException {
        FileRowInputFormat.PATHS.set(settings, List.of(path));
        if (encoding != null) {
            TextRowInputFormat.ENCODING.set(settings, encoding);
        }
        List<FileStatus> files = SequenceInputFormat.withoutIndexes(InputFiles.list(settings));
        return new DataFiles(
                path,
                encoding,
                settings,
                files.stream().filter(file -> file.getLen() > 0).toList());
    }

    public FileKind kindOf(FileStatus file) throws IOException {
        return FileKind.of(file, settings);
    }

    public TextFile asText(FileStatus file) throws JobException {
        return new TextFile(settings, file.getPath(), file.getLen());
    }

    /** A binary file's columns, by their paths. */
    public Map<String, StoredType> columnsOf(FileStatus file) throws IOException {
        return kindOf(file).format().columnsOf(file, settings);
    }
}
