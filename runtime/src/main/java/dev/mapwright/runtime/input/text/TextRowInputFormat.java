package dev.mapwright.runtime.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.FileRowInputFormat;
import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** An input format whose files are records of text. A subclass says how a record is cut into fields. */
public abstract class TextRowInputFormat extends FileRowInputFormat {
    /** The files' encoding, unless one starts with a byte-order mark. */
    public static final Setting<String> ENCODING = Setting.text("input.encoding", "UTF-8");

    /** What ends a record, when not LF, CRLF or CR. */
    public static final Setting<String> RECORD_SEPARATOR = Setting.text("input.record-separator");

    public static final Setting<Long> SKIP_LINES = Setting.number("input.skip-lines", 0);
    public static final Setting<String> COMMENT = Setting.text("input.comment");
    public static final Setting<List<String>> NULLS = Setting.texts("input.nulls");
    public static final Setting<String> DECIMAL_MARK = Setting.text("input.decimal-mark");
    public static final Setting<String> THOUSANDS_MARK = Setting.text("input.thousands-mark");

    /** Whether to {@code fail} on fields after the last declared one, or {@code ignore} them. */
    public static final Setting<String> EXTRA_FIELDS = Setting.text("input.extra-fields", "fail");

    /** The most bytes that a record may have, as UTF-8. A longer one fails the job. */
    public static final Setting<Long> MAX_RECORD_LENGTH = Setting.number("input.max-record-length", 16 << 20);

    private final AtomicReference<byte @Nullable []> spareBuffer = new AtomicReference<>();

    /** Reads the file's header, if it has one, and returns a cursor over the records that follow. */
    protected abstract TextRows rows(TextRecords records) throws IOException;

    /** Whether {@link #rows} reads the start of each file. */
    protected boolean readsHead(Configuration configuration) {
        return false;
    }

    @Override
    protected final void check(Configuration configuration, List<FileStatus> files) throws IOException {
        // Without a head, one file is enough to try the settings on.
        for (FileStatus file : readsHead(configuration) ? files : files.subList(0, Math.min(1, files.size()))) {
            open(configuration, FilePiece.whole(file)).close();
        }
    }

    @Override
    protected final boolean isSplitable(Configuration configuration, FileStatus status) throws IOException {
        TextFile file = new TextFile(configuration, status.getPath(), status.getLen(), spareBuffer);
        boolean isCompressed = file.codec().isPresent();
        boolean hasHead = readsHead(configuration) || SKIP_LINES.get(configuration) > 0;
        if (isCompressed && (file.codec().get() != Codec.BZIP2 || hasHead || !file.endsAtLines())) {
            return false;
        }
        try (TextContent content = file.content(0, Long.MAX_VALUE)) {
            content.read(); // A byte-order mark may change the encoding.
        }
        return isCompressed
                ? file.charset().equals(UTF_8)
                : Encodings.canStartAnywhere(file.charset(), file.endsAtLines());
    }

    @Override
    protected final List<FilePiece> cutByLines(Configuration configuration, FileStatus file, long lines)
            throws IOException {
        List<FilePiece> pieces = new ArrayList<>();
        try (TextRows rows = open(configuration, FilePiece.whole(file))) {
            TextRecords records = rows.records;
            long start = 0;
            do {
                while (records.advances() / lines > pieces.size()) {
                    long end = records.nextOffset();
                    pieces.add(new FilePiece(file.getPath(), start, end - start, FilePiece.Cut.RECORDS));
                    checkSplitCount(pieces.size());
                    start = end;
                }
            } while (records.advance());
            if (records.advances() % lines > 0) {
                pieces.add(new FilePiece(file.getPath(), start, records.nextOffset() - start, FilePiece.Cut.RECORDS));
            }
        } catch (UnfinishedRecordException fault) {
            throw fault.explain();
        }
        return pieces;
    }

    @Override
    protected final InputRows open(FilePiece piece, TaskAttemptContext context) throws IOException {
        return open(context.getConfiguration(), piece);
    }

    private TextRows open(Configuration configuration, FilePiece piece) throws IOException {
        TextFile file = new TextFile(configuration, piece.path(), piece.end(), spareBuffer);
        TextRecords records = file.records(0, Long.MAX_VALUE, file.plainEnds());
        try {
            long toSkip = SKIP_LINES.get(configuration);
            while (toSkip > 0 && records.advance()) {
                toSkip--;
            }
            TextRows rows = rows(records);
            if (piece.cut() != FilePiece.Cut.WHOLE) {
                records.moveTo(contentOf(piece, records));
            }
            return rows;
        } catch (IOException fault) {
            records.close();
            throw fault instanceof UnfinishedRecordException unfinished
                    ? unfinished.explain()
                    : InputFiles.unreadable(piece.path(), fault);
        }
    }

    /** The whole records that belong to a piece, given a reader that has just passed the file's head. */
    private static TextContent contentOf(FilePiece piece, TextRecords head) throws IOException {
        TextFile file = head.file();
        if (piece.cut() == FilePiece.Cut.BYTES && file.codec().isPresent()) {
            return new TextContent(file, new Bzip2Lines(file, piece), Long.MAX_VALUE);
        }
        long dataStart = head.nextOffset();
        long[] range = {piece.start(), piece.end()};
        for (int side = 0; side < range.length; side++) {
            if (range[side] <= dataStart) {
                range[side] = dataStart;
            } else if (piece.cut() == FilePiece.Cut.BYTES) {
                range[side] = head.ends().startNear(file, dataStart, range[side]);
            }
        }
        return file.content(range[0], range[1]);
    }
}
