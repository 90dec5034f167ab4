package dev.mapwright.runtime.task;

import static java.util.Objects.requireNonNull;

import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.InputRow;
import dev.mapwright.runtime.input.InputRows;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.input.RowInputFormat;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.shuffle.Shuffle;
import dev.mapwright.runtime.value.BadRecordException;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/** A Mapper that is given one row at a time. Hadoop's own records are blocks of rows, both in and out. */
public abstract class RowMapper extends Mapper<NullWritable, InputRows, BytesWritable, BytesWritable> {
    private final CurrentRecord current = new CurrentRecord();
    private @Nullable Task task;
    private @Nullable Context context;
    private @Nullable Shuffle shuffle;

    /** Opens what {@link #map(InputRow)} needs, once. */
    protected void open(Task task) throws IOException {}

    protected abstract void map(InputRow row) throws IOException;

    /** Opens the way to the reducers, which group rows by a key of these fields. */
    protected final Shuffle shuffle(Schema key) {
        shuffle = new Shuffle(requireNonNull(context), key);
        return shuffle;
    }

    /** Names the line of the spec that is blamed if what follows makes a bad record. */
    protected final void atLine(int line) {
        requireNonNull(task).at(line, null);
    }

    /** The same for a line that computes a field. */
    protected final void atLine(int line, String field) {
        requireNonNull(task).at(line, field);
    }

    /** Does with a bad record what the spec's {@code bad_records} says. */
    protected final void reject(BadRecordException fault) throws IOException {
        requireNonNull(task).handle(fault, current);
    }

    @Override
    public final void run(Context taskContext) throws IOException, InterruptedException {
        TaggedSplit split = (TaggedSplit) taskContext.getInputSplit();
        Task running = new Task(taskContext, split.part());
        context = taskContext;
        task = running;
        running.run(() -> {
            open(running);
            long rows = mapBlocks(taskContext, running);
            running.report.read = split.input(taskContext.getConfiguration()).isStage() ? 0 : rows;
            long shuffled = shuffle == null ? 0 : shuffle.finish();
            taskContext.getCounter(TaskCounter.MAP_INPUT_RECORDS).setValue(rows);
            taskContext.getCounter(TaskCounter.MAP_OUTPUT_RECORDS).setValue(shuffled + running.rowsWritten());
        });
    }

    private long mapBlocks(Context taskContext, Task running) throws IOException, InterruptedException {
        long rows = 0;
        while (taskContext.nextKeyValue()) {
            InputRows block = taskContext.getCurrentValue();
            current.rows = block;
            long blankBefore = block.blankRows();
            rows += mapBlock(block, running);
            running.report.blank += block.blankRows() - blankBefore;
            running.beat();
        }
        return rows;
    }

    private int mapBlock(InputRows block, Task running) throws IOException {
        for (int rows = 0; ; rows++) {
            boolean isRow = false;
            try {
                if (!block.next()) {
                    return rows;
                }
                isRow = true;
                map(block);
            } catch (BadRecordException fault) {
                if (!isRow) {
                    running.at(specLineOfInput(), null);
                }
                reject(fault);
            }
        }
    }

    private int specLineOfInput() {
        Context taskContext = requireNonNull(context);
        Input input = ((TaggedSplit) taskContext.getInputSplit()).input(taskContext.getConfiguration());
        if (current.specLine < 0) {
            current.specLine = input.find(RowInputFormat.FIELDS).stream()
                    .flatMap(List::stream)
                    .mapToInt(InputField::specLine)
                    .min()
                    .orElse(0);
        }
        return current.specLine;
    }

    private static final class CurrentRecord implements BadRecords.Current {
        @Nullable
        InputRows rows;

        int specLine = -1;

        @Override
        public RecordPlace place() {
            return requireNonNull(rows).place();
        }

        @Override
        public String describePlace() throws IOException {
            return requireNonNull(rows).describePlace();
        }
    }
}
