package dev.mapwright.runtime.input.file;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.input.InputRows;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** Gives the blocks of each piece of a split in turn. The value is a new cursor for each piece. */
final class PiecesReader extends RecordReader<NullWritable, InputRows> {
    private final FileRowInputFormat format;
    private final List<FilePiece> pieces;
    private final long totalBytes;
    private final TaskAttemptContext context;
    private int index;
    private long finishedBytes;
    private @Nullable InputRows rows;

    PiecesReader(FileRowInputFormat format, FilePiecesSplit split, TaskAttemptContext context) {
        this.format = format;
        this.pieces = split.pieces();
        this.totalBytes = split.getLength();
        this.context = context;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext ignored) {}

    @Override
    public boolean nextKeyValue() throws IOException {
        for (; index < pieces.size(); index++) {
            FilePiece piece = pieces.get(index);
            try {
                if (rows == null) {
                    rows = format.open(piece, context);
                }
                if (rows.nextBlock()) {
                    return true;
                }
                close();
            } catch (IOException fault) {
                throw InputFiles.unreadable(piece.path(), fault);
            } catch (FSError fault) {
                // This is how the local file system reports a failing disk.
                throw InputFiles.unreadable(piece.path(), new IOException(Objects.toString(fault.getCause()), fault));
            }
            finishedBytes += piece.length();
        }
        return false;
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
    public float getProgress() throws IOException {
        if (index == pieces.size()) {
            return 1;
        }
        float current = rows == null ? 0 : rows.progress() * pieces.get(index).length();
        return Math.min(1, (finishedBytes + current) / Math.max(1, totalBytes));
    }

    @Override
    public void close() throws IOException {
        InputRows open = rows;
        rows = null;
        if (open != null) {
            open.close();
        }
    }
}
