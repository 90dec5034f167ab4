package dev.mapwright.runtime.join;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Scratch;
import dev.mapwright.runtime.config.Setting;
import dev.mapwright.runtime.row.RowCursor;
import dev.mapwright.runtime.row.RowEncoder;
import dev.mapwright.runtime.row.RowWriter;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.sort.RecordView;
import dev.mapwright.runtime.stage.StageCache;
import dev.mapwright.runtime.task.Task;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** A mapper's look-ups in a stage that is held in memory. Fill {@link #key}, then move through its matches. */
public final class MapJoin extends RowCursor {
    /** Bytes for all the tables of a job. By default two fifths of the heap. */
    public static final Setting<Long> MEMORY_BYTES = Setting.number("join.memory-bytes", 0);

    /** The tables of the job that is running in this JVM, by folder. */
    private static final Map<String, JoinTable> LOADED = new HashMap<>();

    private static String loadedFor = "";

    private final JoinTable table;
    private final boolean keepsUnmatched;
    private final RowEncoder key;
    private final RecordView record = new RecordView();
    private int nextRow;
    private boolean owesNulls;

    /** Takes the stage's name, its fields, and the indexes of those that are the key. */
    public MapJoin(Task task, JoinType type, String stage, Schema schema, int... keyFields) throws IOException {
        super(schema);
        table = table(task, stage, schema, keyFields);
        keepsUnmatched = type.keepsUnmatchedLeft();
        key = new RowEncoder(new Schema(
                Arrays.stream(keyFields).mapToObj(schema.columns()::get).toList()));
    }

    private static synchronized JoinTable table(Task task, String stage, Schema schema, int[] keyFields)
            throws IOException {
        Configuration configuration = task.configuration();
        String job = Scratch.jobFolder(configuration).toString();
        if (!job.equals(loadedFor)) {
            LOADED.clear();
            loadedFor = job;
        }
        String name = stage + Arrays.toString(keyFields);
        JoinTable table = LOADED.get(name);
        if (table == null) {
            long budget =
                    MEMORY_BYTES.find(configuration).orElse(Runtime.getRuntime().maxMemory() * 2 / 5)
                            / StageCache.stages(configuration).size();
            table = JoinTable.load(configuration, StageCache.folder(configuration, stage), schema, keyFields, budget)
                    .orElseThrow(
                            () -> new JobException(
                                    "the stage " + stage + " does not fit in the " + (budget >> 20)
                                            + " MB that a join in map may hold; move the join to reduce, or give the tasks more memory"));
            LOADED.put(name, table);
        }
        return table;
    }

    public RowWriter key() {
        return key.begin();
    }

    /** Looks the key up, and says whether it has any match. */
    public boolean find() {
        nextRow = table.firstRow(key.record());
        owesNulls = keepsUnmatched && nextRow == JoinTable.END;
        return nextRow != JoinTable.END;
    }

    /** For a left join, a key with no match has one row of nulls. */
    @Override
    public boolean next() {
        if (nextRow != JoinTable.END) {
            nextRow = table.read(nextRow, record);
            moveTo(record.array(), record.keyStart(), record.keyEnd());
            return true;
        }
        if (owesNulls) {
            owesNulls = false;
            moveToNulls();
            return true;
        }
        return false;
    }
}
