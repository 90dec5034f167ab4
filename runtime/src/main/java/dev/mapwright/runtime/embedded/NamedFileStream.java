package dev.mapwright.runtime.embedded;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.task.Failures;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;

/** Says which file could not be written. On a full disk, Hadoop's local stream throws an Error without a path. */
final class NamedFileStream extends FilterOutputStream {
    private final Path file;

    NamedFileStream(Path file, OutputStream out) {
        super(out);
        this.file = file;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        try {
            out.write(bytes, start, length);
        } catch (FSError failure) {
            throw new JobException(
                    "cannot write " + InputFiles.describe(file) + ": " + Failures.describe(failure), failure);
        }
    }
}
