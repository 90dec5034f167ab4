package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.file.FilePiece;
import dev.mapwright.runtime.input.file.InputFiles;
import dev.mapwright.runtime.input.stored.StoredFile;
import dev.mapwright.runtime.input.stored.StoredRows;
import dev.mapwright.runtime.input.stored.StoredValue;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;

/** The rows of the row groups whose middles lie in a piece. */
final class ParquetRows extends StoredRows {
    private static final int ROWS_IN_BLOCK = 8192;
    private static final int READ_AHEAD_OF_ALL_COLUMNS = 4 << 20;

    private record Group(RowGroup stored, long firstRow) {}

    private final StoredFile file;
    private final Deque<Group> groups = new ArrayDeque<>();
    private final Map<Integer, ColumnCursor> cursorsByLeaf = new TreeMap<>();
    private final ColumnCursor[] cursors;
    private final ColumnCursor[] flatCursors;
    private final ColumnCursor[] listCursors;
    private long totalRows;
    private long passedRows;
    private long leftInGroup;
    private int leftInBlock;

    /** A run is rows that every flat column has decoded. */
    private long firstRowOfRun;

    private int runLength;
    private int rowInRun = -1;

    ParquetRows(StoredFile file, FilePiece piece, FileMetaData footer, List<InputField> fields) throws JobException {
        super(fields);
        this.file = file;
        ParquetColumn root = ParquetColumn.root(footer.getSchema());
        cursors = new ColumnCursor[fields.size()];
        for (int index = 0; index < cursors.length; index++) {
            InputField field = fields.get(index);
            List<ParquetColumn> path = root.pathTo(field, file.name());
            ParquetColumn column = path.get(path.size() - 1);
            bind(index, column.type().checkedForColumn(field, file.name()));
            if (field.isUsed()) {
                cursors[index] =
                        cursorsByLeaf.computeIfAbsent(column.firstLeaf(), leaf -> new ColumnCursor(column.leaf()));
            }
        }
        flatCursors = cursorsByLeaf.values().stream()
                .filter(cursor -> !cursor.isList())
                .toArray(ColumnCursor[]::new);
        listCursors =
                cursorsByLeaf.values().stream().filter(ColumnCursor::isList).toArray(ColumnCursor[]::new);
        long firstRow = 0;
        for (RowGroup group : footer.getRow_groups()) {
            long middle = group.getNum_rows() > 0 ? middleOf(group) : -1;
            if (middle >= piece.start() && middle < piece.end()) {
                checkChunks(group);
                groups.add(new Group(group, firstRow));
                totalRows += group.getNum_rows();
            }
            firstRow += group.getNum_rows();
        }
    }

    private long middleOf(RowGroup group) {
        List<ColumnMetaData> chunks = group.getColumns().stream()
                .map(ColumnChunk::getMeta_data)
                .filter(Objects::nonNull)
                .toList();
        long start = chunks.stream().mapToLong(ChunkPages::start).min().orElse(0);
        long length = chunks.stream()
                .mapToLong(ColumnMetaData::getTotal_compressed_size)
                .sum();
        return Math.max(0, Math.min(start + length / 2, file.length() - 1));
    }

    private void checkChunks(RowGroup group) throws JobException {
        for (int leaf : cursorsByLeaf.keySet()) {
            ColumnChunk chunk = group.getColumns().get(leaf);
            if (chunk.isSetCrypto_metadata()
                    || !Objects.toString(chunk.getFile_path(), "").isEmpty()) {
                throw new JobException(
                        file.name() + " has a column that is encrypted or kept in another file, which cannot be read");
            }
            CompressionCodec codec = chunk.getMeta_data().getCodec();
            if (codec == CompressionCodec.LZO || codec == CompressionCodec.BROTLI) {
                throw new JobException(file.name() + " is compressed with " + codec
                        + "; write it again with snappy, gzip, lz4 or zstd");
            }
        }
    }

    @Override
    public boolean nextBlock() {
        leftInBlock = ROWS_IN_BLOCK;
        return hasMore();
    }

    private boolean hasMore() {
        return rowInRun + 1 < runLength || leftInGroup > 0 || !groups.isEmpty();
    }

    @Override
    public boolean next() throws IOException {
        if (leftInBlock-- <= 0 || !hasMore()) {
            return false;
        }
        try {
            if (++rowInRun == runLength) {
                startRun();
            }
            for (ColumnCursor cursor : listCursors) {
                cursor.readList();
            }
            return true;
        } catch (JobException known) {
            throw known;
        } catch (IOException fault) {
            throw InputFiles.unreadable(file.path(), fault);
        } catch (RuntimeException damage) {
            throw file.damaged("a page near row " + (firstRowOfRun + rowInRun + 1) + " cannot be decoded");
        }
    }

    private void startRun() throws IOException {
        for (ColumnCursor cursor : flatCursors) {
            cursor.pass(runLength);
        }
        firstRowOfRun += runLength;
        passedRows += runLength;
        rowInRun = 0;
        if (leftInGroup == 0) {
            open(groups.remove());
        }
        runLength = (int) Math.min(leftInGroup, ColumnCursor.BATCH);
        for (ColumnCursor cursor : flatCursors) {
            runLength = Math.min(runLength, cursor.available());
        }
        if (runLength == 0) {
            throw file.damaged("a column ends at row " + firstRowOfRun + ", before its row group does");
        }
        leftInGroup -= runLength;
    }

    private void open(Group group) {
        for (ColumnCursor cursor : cursorsByLeaf.values()) {
            ColumnMetaData chunk =
                    group.stored().getColumns().get(cursor.leafIndex()).getMeta_data();
            cursor.open(file, chunk, READ_AHEAD_OF_ALL_COLUMNS / cursorsByLeaf.size());
        }
        firstRowOfRun = group.firstRow();
        leftInGroup = group.stored().getNum_rows();
    }

    @Override
    protected StoredValue value(int field) {
        return cursors[field].valueAt(rowInRun);
    }

    @Override
    public float progress() {
        return passedRows / (float) Math.max(1, totalRows);
    }

    @Override
    public RecordPlace place() {
        return new RecordPlace(file.name(), firstRowOfRun + rowInRun, rowText());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
