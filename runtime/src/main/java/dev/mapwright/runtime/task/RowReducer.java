package dev.mapwright.runtime.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.input.RecordPlace;
import dev.mapwright.runtime.row.EncodedRow;
import dev.mapwright.runtime.row.Row;
import dev.mapwright.runtime.row.Schema;
import dev.mapwright.runtime.shuffle.ShuffledGroups;
import dev.mapwright.runtime.sort.PackedBlocks;
import dev.mapwright.runtime.text.TypedText;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.ByteBuilder;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.jspecify.annotations.Nullable;

/** A Reducer that is given one group of rows at a time, merged from the blocks that Hadoop shuffled. */
public abstract class RowReducer extends Reducer<BytesWritable, BytesWritable, BytesWritable, BytesWritable> {
    private final Schema keySchema;
    private final String step;
    private final BadRecords.Current current = new CurrentRow();
    private final ByteBuilder packed = new ByteBuilder();
    private @Nullable Task task;
    private @Nullable ShuffledGroups groups;

    /** Takes the fields that rows are grouped by, and the name of the step that shuffles them. */
    protected RowReducer(Schema keySchema, String step) {
        this.keySchema = keySchema;
        this.step = step;
    }

    /** Opens what {@link #reduce(Row)} needs, once. */
    protected void open(Task task) throws IOException {}

    /** Called for each key in order. With a key of no fields it is called once, even if there are no rows. */
    protected abstract void reduce(Row key) throws IOException;

    /** The groups, and through them the current group's aggregates and rows. */
    protected final ShuffledGroups shuffled() {
        return requireNonNull(groups);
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

    /** The same for a row that was read from somewhere other than the shuffle. */
    protected final void reject(BadRecordException fault, EncodedRow row) throws IOException {
        shuffled().setLastRow(row);
        reject(fault);
    }

    @Override
    public final void run(Context context) throws IOException, InterruptedException {
        int partition = context.getTaskAttemptID().getTaskID().getId();
        Task running = new Task(context, Task.partSuffix('r', partition));
        ShuffledGroups shuffled = running.closing(
                new ShuffledGroups(context.getConfiguration(), block -> nextBlock(context, block), keySchema));
        task = running;
        groups = shuffled;
        running.run(() -> {
            open(running);
            while (shuffled.nextGroup()) {
                reduceGroup(shuffled);
            }
            if (shuffled.groups() == 0 && keySchema.size() == 0 && partition == 0) {
                reduceGroup(shuffled);
            }
            running.report.shuffled = shuffled.records();
            context.getCounter(TaskCounter.REDUCE_INPUT_GROUPS).setValue(shuffled.groups());
            context.getCounter(TaskCounter.REDUCE_INPUT_RECORDS).setValue(shuffled.records());
            context.getCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).setValue(running.rowsWritten());
            context.getCounter(ShuffledGroups.Counter.MERGE_SPILLS).setValue(shuffled.spills());
        });
    }

    private void reduceGroup(ShuffledGroups shuffled) throws IOException {
        try {
            reduce(shuffled.key());
        } catch (BadRecordException fault) {
            reject(fault);
        }
    }

    private boolean nextBlock(Context context, ByteBuilder block) throws IOException {
        requireNonNull(task).beat();
        try {
            if (!context.nextKeyValue()) {
                return false;
            }
            BytesWritable value = context.getCurrentValue();
            PackedBlocks.unpack(packed.clear().appendUnpadded(value.getBytes(), 0, value.getLength()), block);
            return true;
        } catch (InterruptedException interrupted) {
            throw Interruption.of(interrupted);
        }
    }

    private final class CurrentRow implements BadRecords.Current {
        @Override
        public RecordPlace place() {
            String row = Stream.of(shuffled().key(), shuffled().lastRow())
                    .filter(part -> part != null && part.schema().size() > 0)
                    .map(part -> TypedText.describe(part, part.schema()))
                    .collect(joining(", "));
            return new RecordPlace(describePlace(), RecordPlace.NO_OFFSET, row);
        }

        @Override
        public String describePlace() {
            return "a row after " + step;
        }
    }
}
