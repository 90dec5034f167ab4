package dev.mapwright.runtime.join;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.sort.KeyBatch;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.stage.StageFile;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import dev.mapwright.runtime.value.EightBytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** The rows of a stage, indexed by key. Once loaded it does not change, so the tasks of a JVM share it. */
final class JoinTable {
    static final int END = -1;

    private static final int MAX_ROW_BYTES = ByteBuilder.MAX_LENGTH / 4 * 3;

    private final KeyTable keys = new KeyTable();
    private final ByteBuilder rows = new ByteBuilder();
    /** By key, where its first row is. Before each row stands the place of its key's next one. */
    private int[] firstRows = new int[KeyBatch.FEW];

    private final KeyBatch batch = new KeyBatch();
    private final int[] batchRows = new int[KeyBatch.FEW];
    private final int[] numbers = new int[KeyBatch.FEW];

    private JoinTable() {}

    /** Loads the rows whose key has no null. Returns nothing if they need more memory than the budget. */
    static Optional<JoinTable> load(
            Configuration configuration, Path folder, Schema schema, int[] keyFields, long budget) throws IOException {
        FileStatus[] files = folder.getFileSystem(configuration)
                .listStatus(folder, file -> file.getName().startsWith("part-"));
        long fileBytes = Arrays.stream(files).mapToLong(FileStatus::getLen).sum();
        if (fileBytes > Math.min(budget, MAX_ROW_BYTES)) {
            return Optional.empty();
        }
        JoinTable table = new JoinTable();
        table.rows.growTo(fileBytes + fileBytes / 4);
        EncodedRow row = new EncodedRow(schema);
        ByteBuilder key = new ByteBuilder();
        Bytes keyView = new Bytes();
        for (FileStatus file : files) {
            try (StageFile blocks = new StageFile(configuration, file.getPath(), 0, file.getLen())) {
                for (BlockCursor record = new BlockCursor().open(blocks); record.next(); ) {
                    row.moveTo(record.array(), record.keyStart(), record.keyEnd());
                    if (putKey(row, keyFields, record.array(), key.clear())) {
                        table.add(key.view(keyView), record);
                    }
                    if (table.heldBytes() > budget || table.rows.length() > MAX_ROW_BYTES) {
                        return Optional.empty();
                    }
                }
            }
        }
        table.indexBatch();
        return Optional.of(table);
    }

    private static boolean putKey(EncodedRow row, int[] keyFields, byte[] array, ByteBuilder key) {
        for (int field : keyFields) {
            if (row.isNull(field)) {
                return false;
            }
            key.append(array, row.startOf(field), row.startOf(field + 1));
        }
        return true;
    }

    /** With room for the index to double. */
    private long heldBytes() {
        return rows.array().length + 2 * (keys.heldBytes() + (long) Integer.BYTES * firstRows.length);
    }

    private void add(Bytes key, RecordView record) {
        if (batch.fullPart() != KeyBatch.NO_PART) {
            indexBatch();
        }
        batchRows[batch.add(key)] = rows.length();
        rows.reserve(Integer.BYTES);
        rows.setLength(rows.length() + Integer.BYTES);
        record.copyTo(rows);
    }

    private void indexBatch() {
        int known = keys.size();
        keys.addAll(batch, 0, numbers);
        if (keys.size() > firstRows.length) {
            firstRows = Arrays.copyOf(firstRows, 2 * firstRows.length);
        }
        Arrays.fill(firstRows, known, keys.size(), END);
        for (int index = 0; index < batch.size(0); index++) {
            int row = batchRows[index];
            long after = EightBytes.get(rows.array(), row) & (-1L << Integer.SIZE);
            EightBytes.put(rows.array(), row, after | Integer.toUnsignedLong(firstRows[numbers[index]]));
            firstRows[numbers[index]] = row;
        }
        batch.clear(0);
    }

    int firstRow(Bytes key) {
        int number = keys.find(key);
        return number == KeyTable.ABSENT ? END : firstRows[number];
    }

    /** Moves a view to a row, and returns the next row of the same key. */
    int read(int row, RecordView into) {
        into.moveTo(rows.array(), row + Integer.BYTES);
        return (int) EightBytes.get(rows.array(), row);
    }
}
