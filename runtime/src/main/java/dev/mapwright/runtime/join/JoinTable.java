package dev.mapwright.runtime.join;

import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.BlockCursor;
import dev.mapwright.runtime.sort.KeyTable;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.stage.StageFile;
import dev.mapwright.runtime.value.ByteBuilder;
import dev.mapwright.runtime.value.Bytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** The rows of a stage, indexed by key. Once loaded it does not change, so the tasks of a JVM share it. */
final class JoinTable {
    static final int END = -1;

    private final KeyTable keys = new KeyTable();
    private final ByteBuilder rows = new ByteBuilder();
    /** By key, its first row; by row, its offset and the next row of its key. */
    private int[] firstRows = new int[16];

    private int[] links = new int[32];
    private int size;

    private JoinTable() {}

    /** Loads the rows whose key has no null. Returns nothing if they need more memory than the budget. */
    static Optional<JoinTable> load(
            Configuration configuration, Path folder, Schema schema, int[] keyFields, long budget) throws IOException {
        FileStatus[] files = folder.getFileSystem(configuration)
                .listStatus(folder, file -> file.getName().startsWith("part-"));
        long fileBytes = Arrays.stream(files).mapToLong(FileStatus::getLen).sum();
        if (fileBytes > Math.min(budget, ByteBuilder.MAX_LENGTH)) {
            return Optional.empty();
        }
        JoinTable table = new JoinTable();
        table.rows.reserve((int) fileBytes);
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
                    if (fileBytes + table.indexBytes() > budget) {
                        return Optional.empty();
                    }
                }
            }
        }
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

    /** With room for the arrays to double. */
    private long indexBytes() {
        return 2 * (keys.heldBytes() + (long) Integer.BYTES * (firstRows.length + links.length));
    }

    private void add(Bytes key, RecordView record) {
        int known = keys.size();
        int number = keys.add(key);
        if (number == firstRows.length) {
            firstRows = Arrays.copyOf(firstRows, 2 * number);
        }
        if (2 * size == links.length) {
            links = Arrays.copyOf(links, 4 * size);
        }
        links[2 * size] = rows.length();
        links[2 * size + 1] = number == known ? END : firstRows[number];
        firstRows[number] = size++;
        record.copyTo(rows);
    }

    int firstRow(Bytes key) {
        int number = keys.find(key);
        return number == KeyTable.ABSENT ? END : firstRows[number];
    }

    /** Moves a view to a row, and returns the next row of the same key. */
    int read(int row, RecordView into) {
        into.moveTo(rows.array(), links[2 * row]);
        return links[2 * row + 1];
    }
}
